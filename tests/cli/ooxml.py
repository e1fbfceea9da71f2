"""Workbooks and presentations, written as XML."""

from posixpath import basename, dirname

from word import TRANSITIONAL, relationships

NAMESPACES = (
    f'xmlns="{TRANSITIONAL}/spreadsheetml/2006/main"'
    f' xmlns:p="{TRANSITIONAL}/presentationml/2006/main"'
    f' xmlns:a="{TRANSITIONAL}/drawingml/2006/main"'
    f' xmlns:c="{TRANSITIONAL}/drawingml/2006/chart"'
    f' xmlns:dgm="{TRANSITIONAL}/drawingml/2006/diagram"'
    f' xmlns:xdr="{TRANSITIONAL}/drawingml/2006/spreadsheetDrawing"'
    f' xmlns:r="{TRANSITIONAL}/officeDocument/2006/relationships"'
    f' xmlns:mc="{TRANSITIONAL}/markup-compatibility/2006"'
    ' xmlns:cx="http://schemas.microsoft.com/office/drawing/2014/chartex"'
    ' xmlns:tc="http://schemas.microsoft.com/office/spreadsheetml/2018/threadedcomments"'
    ' xmlns:p188="http://schemas.microsoft.com/office/powerpoint/2018/8/main"'
)


def package(parts):
    """`parts` maps a path to its root, its content and {id: (type, target)}. The first is main."""
    kind = "officeDocument/2006/relationships"
    members = {"_rels/.rels": relationships(("main", f"{kind}/officeDocument", next(iter(parts))))}
    for path, (root, content, related) in parts.items():
        members[path] = f"<{root} {NAMESPACES}>{content}</{root.split()[0]}>"
        members[f"{dirname(path)}/_rels/{basename(path)}.rels"] = relationships(
            *((name, f"{kind}/{type_}", target) for name, (type_, target) in related.items())
        )
    return members


def workbook(rows, after="", settings="", name="Fees", of_sheet=None, **of_book):
    """One sheet. The other parts, each given as (root, content), are named for their type."""
    of_sheet = of_sheet or {}

    def related(parts):
        return {type_: (type_, f"{type_}.xml") for type_ in parts}

    sheets = f'{settings}<sheets><sheet name="{name}" r:id="worksheet"/></sheets>'
    links = {"link": ("hyperlink", "https://example.org/")}
    return package(
        {
            "xl/workbook.xml": ("workbook", sheets, related([*of_book, "worksheet"])),
            "xl/worksheet.xml": (
                "worksheet",
                f"<sheetData>{rows}</sheetData>{after}",
                related(of_sheet) | links,
            ),
        }
        | {f"xl/{type_}.xml": (*part, {}) for type_, part in (of_book | of_sheet).items()}
    )


def frame(box, inner=None, turn=""):
    """The a:xfrm of a box, which is its left, top, width and height in points."""

    def placed(offset, extent, points):
        x, y, width, height = (12700 * length for length in points)
        return f'<a:{offset} x="{x}" y="{y}"/><a:{extent} cx="{width}" cy="{height}"/>'

    members = placed("chOff", "chExt", inner) if inner else ""
    return f"<a:xfrm {turn}>{placed('off', 'ext', box)}{members}</a:xfrm>"


def shape(*paragraphs, placeholder=None, identity="", list_style="", box=None, properties=""):
    """Each paragraph is text, or the XML of an a:p's content."""
    holder = "" if placeholder is None else f"<p:ph {placeholder}/>"
    body = "".join(
        f"<a:p>{text if text.startswith('<') else f'<a:r><a:t>{text}</a:t></a:r>'}</a:p>"
        for text in paragraphs
    )
    return (
        f"<p:sp><p:nvSpPr><p:cNvPr {identity}/><p:nvPr>{holder}</p:nvPr></p:nvSpPr>"
        f"<p:spPr>{frame(box) if box else ''}{properties}</p:spPr>"
        f"<p:txBody><a:lstStyle>{list_style}</a:lstStyle>{body}</p:txBody></p:sp>"
    )


def page(*shapes):
    return f"<p:cSld><p:spTree>{''.join(shapes)}</p:spTree></p:cSld>"


def presentation(*slides, layout="", master="", hidden=(), of_book=None, **of_first):
    """The slides are 720 by 540 points, and stored in the reverse of their order.

    `hidden` has the numbers of some. Other parts are as in `workbook`.
    """
    of_book = of_book or {}
    paths = [f"slide{number}.xml" for number in range(len(slides), 0, -1)]
    listed = "".join(f'<p:sldId r:id="{path}"/>' for path in paths)
    parts = {
        "ppt/presentation.xml": (
            "p:presentation",
            f"<p:sldIdLst>{listed}</p:sldIdLst><p:sldSz cx='9144000' cy='6858000'/>",
            {path: ("slide", path) for path in paths} | {t: (t, f"{t}.xml") for t in of_book},
        ),
        "ppt/slideLayout.xml": ("p:sldLayout", layout, {"m": ("slideMaster", "master.xml")}),
        "ppt/master.xml": ("p:sldMaster", master, {"t": ("theme", "theme.xml")}),
        "ppt/theme.xml": ("a:theme", "", {}),
    }
    for number, (path, slide) in enumerate(zip(paths, slides, strict=True), 1):
        root = 'p:sld show="0"' if number in hidden else "p:sld"
        types = ["slideLayout", *(of_first if path == paths[0] else [])]
        parts[f"ppt/{path}"] = (root, slide, {type_: (type_, f"{type_}.xml") for type_ in types})
    return package(
        parts | {f"ppt/{type_}.xml": (*part, {}) for type_, part in (of_first | of_book).items()}
    )
