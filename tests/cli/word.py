"""Word documents, written as XML."""

from conftest import zipped

TRANSITIONAL = "http://schemas.openxmlformats.org"
NAMESPACES = (
    f'xmlns:w="{TRANSITIONAL}/wordprocessingml/2006/main"'
    f' xmlns:r="{TRANSITIONAL}/officeDocument/2006/relationships"'
    f' xmlns:m="{TRANSITIONAL}/officeDocument/2006/math"'
    f' xmlns:mc="{TRANSITIONAL}/markup-compatibility/2006"'
    f' xmlns:a="{TRANSITIONAL}/drawingml/2006/main"'
    f' xmlns:wp="{TRANSITIONAL}/drawingml/2006/wordprocessingDrawing"'
    ' xmlns:wps="http://schemas.microsoft.com/office/word/2010/wordprocessingShape"'
    ' xmlns:w14="http://schemas.microsoft.com/office/word/2010/wordml"'
    ' xmlns:v="urn:schemas-microsoft-com:vml"'
)
MEDIA_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml"
ROOTS = {"header": "hdr", "footer": "ftr"}
WITH_HEADER = '<w:sectPr><w:headerReference w:type="default" r:id="header"/></w:sectPr>'


def run(text, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def paragraph(content, properties=""):
    """`content` is text, or the XML of runs."""
    runs = content if content.startswith("<") else run(content)
    return f"<w:p><w:pPr>{properties}</w:pPr>{runs}</w:p>"


def cell(content, properties=""):
    blocks = content if content.startswith("<") else paragraph(content)
    return f"<w:tc><w:tcPr>{properties}</w:tcPr>{blocks}</w:tc>"


def table(*rows):
    return "<w:tbl>" + "".join(f"<w:tr>{''.join(row)}</w:tr>" for row in rows) + "</w:tbl>"


def relationships(*entries):
    listed = "".join(
        f'<Relationship Id="{name}" Type="{TRANSITIONAL}/{kind}" Target="{target}"'
        + (' TargetMode="External"/>' if "://" in target else "/>")
        for name, kind, target in entries
    )
    namespace = f"{TRANSITIONAL}/package/2006/relationships"
    return f'<Relationships xmlns="{namespace}">{listed}</Relationships>'


def members(body, link=None, core="", **parts):
    """The package. Each of `parts`, such as `styles`, is its own relationship's id."""
    kind = "officeDocument/2006/relationships"
    related = [(name, f"{kind}/{name}", f"{name}.xml") for name in parts]
    if link:
        related.append(("link", f"{kind}/hyperlink", link))
    parts = {"document": f"<w:body>{body}</w:body>"} | parts
    roots = {name: ROOTS.get(name, name) for name in parts}
    return {
        "[Content_Types].xml": f'<Types xmlns="{TRANSITIONAL}/package/2006/content-types">'
        '<Default Extension="rels" '
        'ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
        '<Override PartName="/docProps/core.xml" '
        'ContentType="application/vnd.openxmlformats-package.core-properties+xml"/>'
        + "".join(
            f'<Override PartName="/word/{name}.xml" ContentType="{MEDIA_TYPE}.'
            f'{"document.main" if name == "document" else name}+xml"/>'
            for name in parts
        )
        + "</Types>",
        "_rels/.rels": relationships(
            ("main", f"{kind}/officeDocument", "word/document.xml"),
            ("core", "package/2006/relationships/metadata/core-properties", "docProps/core.xml"),
        ),
        "docProps/core.xml": "<cp:coreProperties"
        f' xmlns:cp="{TRANSITIONAL}/package/2006/metadata/core-properties"'
        f' xmlns:dc="http://purl.org/dc/elements/1.1/">{core}</cp:coreProperties>',
        "word/_rels/document.xml.rels": relationships(*related),
    } | {
        f"word/{name}.xml": f"<w:{roots[name]} {NAMESPACES}>{xml}</w:{roots[name]}>"
        for name, xml in parts.items()
    }


def document(body, **more):
    return zipped(members(body, **more))


def field(instruction, result=None, properties=""):
    """One without a `result` has no separator either."""

    def mark(kind):
        return f'<w:r><w:fldChar w:fldCharType="{kind}"/></w:r>'

    code = f"<w:r><w:rPr>{properties}</w:rPr><w:instrText>{instruction}</w:instrText></w:r>"
    shown = "" if result is None else mark("separate") + run(result, properties)
    return mark("begin") + code + shown + mark("end")


def style(kind, name, content):
    return f'<w:style w:type="{kind}" w:styleId="{name}">{content}</w:style>'


def value(name, setting):
    return f'<w:{name} w:val="{setting}"/>'


def read(verbatim, body, command="text", **more):
    return verbatim(command, verbatim.write("a.docx", document(body, **more)))


def text_of(verbatim, body, **more):
    return read(verbatim, body, **more).text.rstrip("\n")
