"""OpenDocument files, written as XML."""

OASIS = "urn:oasis:names:tc:opendocument:xmlns"
PREFIXES = ["office", "text", "table", "style", "meta", "chart"]
NAMESPACES = " ".join(
    [f'xmlns:{name}="{OASIS}:{name}:1.0"' for name in PREFIXES]
    + [
        f'xmlns:presentation="{OASIS}:presentation:1.0" xmlns:manifest="{OASIS}:manifest:1.0"',
        f'xmlns:draw="{OASIS}:drawing:1.0" xmlns:fo="{OASIS}:xsl-fo-compatible:1.0"',
        f'xmlns:svg="{OASIS}:svg-compatible:1.0" xmlns:xlink="http://www.w3.org/1999/xlink"',
        f'xmlns:number="{OASIS}:datastyle:1.0"',
        'xmlns:dc="http://purl.org/dc/elements/1.1/"',
        'xmlns:loext="urn:org:documentfoundation:names:experimental:office:xmlns:loext:1.0"',
    ]
)


def member(root, content):
    return f"<{root} {NAMESPACES}>{content}</{root}>"


def content(kind, body, styles=""):
    return member(
        "office:document-content",
        f"<office:automatic-styles>{styles}</office:automatic-styles>"
        f"<office:body><office:{kind}>{body}</office:{kind}></office:body>",
    )


def members(kind, body, styles="", common="", masters="", meta="", manifest="", layouts=""):
    """`kind` is text, spreadsheet or presentation."""
    return {
        "mimetype": f"application/vnd.oasis.opendocument.{kind}",
        "META-INF/manifest.xml": member("manifest:manifest", manifest),
        "content.xml": content(kind, body, styles),
        "styles.xml": member(
            "office:document-styles",
            f"<office:styles>{common}</office:styles>"
            f"<office:automatic-styles>{layouts}</office:automatic-styles>"
            f"<office:master-styles>{masters}</office:master-styles>",
        ),
        "meta.xml": member("office:document-meta", f"<office:meta>{meta}</office:meta>"),
    }


def paragraph(text):
    return f"<text:p>{text}</text:p>"


def cell(text="", attributes=""):
    inside = text if text.startswith("<") or not text else paragraph(text)
    return f"<table:table-cell {attributes}>{inside}</table:table-cell>"


def row(*cells, attributes=""):
    return f"<table:table-row {attributes}>{''.join(cells)}</table:table-row>"


def table(*rows):
    return f'<table:table table:name="Fees">{"".join(rows)}</table:table>'


def frame(text, attributes=""):
    return f"<draw:frame {attributes}><draw:text-box>{paragraph(text)}</draw:text-box></draw:frame>"
