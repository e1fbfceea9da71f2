"""How fonts, fields, styles and colours decide the text of a Word document."""

import pytest
from conftest import zipped
from word import cell, field, members, paragraph, read, run, style, table, text_of, value

pytestmark = pytest.mark.needs("docx")


def font(name):
    return f'<w:rFonts w:ascii="{name}" w:hAnsi="{name}"/>'


def symbol(name, code):
    return f'<w:r><w:sym w:font="{name}" w:char="{code}"/></w:r>'


def of_runs(properties):
    return f"<w:rPr>{properties}</w:rPr>"


SIGNS = [
    (symbol("Wingdings 2", "00A3") + run("500"), "☐500"),
    (symbol("Wingdings 2", "F052"), "☑"),
    (symbol("Wingdings", "F0FE"), "☑"),
    (symbol("Wingdings 3", "0070"), "▲"),
    (symbol("Webdings", "0061"), "✓"),
    (symbol("Monotype Sorts", "F034"), "✔"),
    (symbol("Marlett", "0031"), "\uf031"),
    (symbol("Arial", "00A3"), "£"),
    (run("£", font("Wingdings 2")), "☐"),
    (run("\uf0b1", '<w:rFonts w:ascii="Symbol"/>'), "±"),
    (run("m£", '<w:rFonts w:ascii="Symbol" w:hAnsi="Arial"/>'), "μ£"),
    (run("m£", '<w:rFonts w:ascii="Arial" w:hAnsi="Symbol"/>'), "m≤"),
    (run("m", '<w:rFonts w:ascii="Symbol" w:asciiTheme="minorHAnsi"/>'), "m"),
    (run("m", '<w:rFonts w:ascii="Symbol" w:cs="Arial"/><w:cs/>'), "m"),
    (run("m", '<w:rFonts w:eastAsia="Symbol" w:cs="Symbol"/>'), "m"),
    (run("5\u00a0m", font("Symbol")), "5 μ"),
    (run("5") + field(r'SYMBOL 177 \f "Symbol" \s 12') + run("2"), "5±2"),
    (field(r"symbol 0x6D \f Symbol", ""), "μ"),
    (field(r'SYMBOL 183 \f "Symbol"', "•"), "•"),
    (field("SYMBOL 109", properties=font("Symbol")), "μ"),
    (field("SYMBOL 128"), "€"),
    (field(r"SYMBOL 8804 \u"), "≤"),
    (run("a") + field("SYMBOL 65", properties="<w:vanish/>"), "a"),
    (r'<w:fldSimple w:instr="SYMBOL 163 \f &quot;Wingdings 2&quot;"/>', "☐"),
    (field("MACROBUTTON NoMacro [Your name]"), "[Your name]"),
    (run("Fee ") + field("SET fee 30", "30") + field("REF fee", "30"), "Fee 30"),
    (run("har") + field('XE "harbour"') + run("bour"), "harbour"),
]


@pytest.mark.parametrize(("runs", "text"), SIGNS, ids=[text for _, text in SIGNS])
def test_a_symbol_or_a_field_reads_as_it_is_drawn(verbatim, runs, text):
    assert text_of(verbatim, paragraph(runs)) == text


def test_a_field_that_must_be_computed_is_a_warning_and_joins_no_numbers(verbatim):
    result = read(verbatim, paragraph(run("3") + field(r"EQ \f(1,2)") + run("4")))
    assert (result.text, "no saved result" in result.stderr) == ("3 4\n", True)


def styled_table(rows, properties=""):
    settings = f"<w:tblPr>{value('tblStyle', 'T')}{properties}</w:tblPr>"
    return table(*rows).replace("<w:tbl>", "<w:tbl>" + settings, 1)


@pytest.mark.parametrize("toggle", ["strike", "vanish"])
@pytest.mark.parametrize(
    ("levels", "is_shown"),
    [
        ({"default": 1}, False),
        ({"table": 1}, False),
        ({"paragraph": 1, "character": 1}, True),
        ({"table": 1, "paragraph": 1}, True),
        ({"table": 1, "paragraph": 1, "character": 1}, False),
        ({"paragraph": 1, "character": 0}, False),
        ({"base": 1, "paragraph": 1}, False),
        ({"base": 1, "paragraph": 0}, True),
        ({"default": 1, "paragraph": 1}, False),
        ({"paragraph": 1, "direct": 1}, False),
        ({"default": 1, "direct": 0}, True),
    ],
    ids=str,
)
def test_a_toggle_property_turns_over_at_each_level_of_styles(verbatim, toggle, levels, is_shown):
    def at(level):
        return value(toggle, levels[level]) if level in levels else ""

    styles = (
        f"<w:docDefaults><w:rPrDefault>{of_runs(at('default'))}</w:rPrDefault></w:docDefaults>"
        + style("table", "T", of_runs(at("table")))
        + style("paragraph", "B", of_runs(at("base")))
        + style("paragraph", "P", value("basedOn", "B") + of_runs(at("paragraph")))
        + style("character", "C", of_runs(at("character")))
    )
    content = paragraph(run("fee", value("rStyle", "C") + at("direct")), value("pStyle", "P"))
    text = text_of(verbatim, styled_table([[cell(content)]]), styles=styles)
    assert text == ("fee" if is_shown else "")


def test_one_kind_of_strike_does_not_undo_the_other(verbatim):
    styles = style("character", "C", of_runs("<w:dstrike/>"))
    body = paragraph(run("30", value("rStyle", "C") + value("strike", 0)) + run("60"))
    assert text_of(verbatim, body, styles=styles) == "60"


@pytest.mark.parametrize(
    ("region", "look", "shown"),
    [
        ("firstRow", 'w:val="0020"', "d e f g h i"),
        ("firstRow", 'w:val="0020" w:firstRow="0"', "a b c d e f g h i"),
        ("lastRow", 'w:lastRow="1"', "a b c d e f"),
        ("firstCol", 'w:val="0080"', "b c e f h i"),
        ("lastCol", 'w:val="0100"', "a b d e g h"),
        ("band1Horz", 'w:val="0000"', "d e f"),
        ("band1Horz", 'w:val="0020"', "a b c g h i"),
        ("band1Horz", 'w:val="0200"', "a b c d e f g h i"),
        ("band2Vert", 'w:val="0000"', "a c d f g i"),
        ("seCell", 'w:val="0140"', "a b c d e f g h"),
    ],
)
def test_a_table_style_formats_the_regions_that_the_table_asks_for(verbatim, region, look, shown):
    part = f'<w:tblStylePr w:type="{region}">{of_runs("<w:vanish/>")}</w:tblStylePr>'
    styles = style("table", "B", part) + style("table", "T", value("basedOn", "B"))
    body = styled_table([map(cell, row) for row in ("abc", "def", "ghi")], f"<w:tblLook {look}/>")
    assert text_of(verbatim, body, styles=styles).split() == shown.split()


HIDDEN_END = of_runs("<w:vanish/>")
HIDDEN = [
    (paragraph("Pay ", HIDDEN_END) + paragraph("by May"), "Pay by May"),
    (paragraph("Fees", value("outlineLvl", 0) + HIDDEN_END) + paragraph("Pay"), "Fees\n\nPay"),
    (table([cell(paragraph("a", HIDDEN_END)), cell("b")]), "a\tb"),
    (paragraph(run("a") + f"<w:r>{HIDDEN_END}<w:br/></w:r>" + run("b")), "ab"),
]


@pytest.mark.parametrize(("body", "text"), HIDDEN)
def test_a_hidden_break_breaks_no_line(verbatim, body, text):
    assert text_of(verbatim, body) == text


# ---- Colours ----

WHITE = value("color", "FFFFFF")
NAVY = value("color", "000080")
PAGE_BREAK = paragraph('<w:r><w:br w:type="page"/></w:r>')
PICTURE = '<a:blip r:embed="none"/>'
THEME = (
    '<a:clrScheme><a:dk1><a:sysClr val="windowText" lastClr="000000"/></a:dk1>'
    '<a:lt1><a:sysClr val="window" lastClr="FFFFFF"/></a:lt1>'
    '<a:accent1><a:srgbClr val="4F81BD"/></a:accent1></a:clrScheme>'
)


def shading(fill, more='w:val="clear"'):
    return f'<w:shd w:fill="{fill}" {more}/>'


def secret(properties=WHITE, of_paragraph=""):
    return paragraph(run("secret", properties), of_paragraph)


def drawing(content, attributes='behindDoc="0"', placing=""):
    anchor = f"<wp:anchor {attributes}>{placing}{content}</wp:anchor>"
    return paragraph(f"<w:r><w:drawing>{anchor}</w:drawing></w:r>")


def text_box(fill, content=None):
    story = f"<w:txbxContent>{content or secret()}</w:txbxContent>"
    return f"<wps:wsp><wps:spPr>{fill}</wps:spPr><wps:txbx>{story}</wps:txbx></wps:wsp>"


def solid(colour):
    return f"<a:solidFill>{colour}</a:solidFill>"


def old_text_box(attributes):
    story = f"<v:textbox><w:txbxContent>{secret()}</w:txbxContent></v:textbox>"
    return paragraph(f"<w:r><w:pict><v:rect {attributes}>{story}</v:rect></w:pict></w:r>")


def in_cell(content, properties):
    return table([cell(content, properties), cell("b")])


UNSEEN = {
    "white": secret(),
    "nearly white": secret(value("color", "fefefe")),
    "white by its style": secret(value("rStyle", "Pale")),
    "a colour of the theme": secret('<w:color w:val="000000" w:themeColor="background1"/>'),
    "a tint of the theme": secret(
        '<w:color w:val="auto" w:themeColor="accent1" w:themeTint="33"/>' + shading("DBE5F1")
    ),
    "on the run's shading": secret(NAVY + shading("000080")),
    "on a solid pattern": secret(NAVY + shading("FFFFFF", 'w:val="solid" w:color="000080"')),
    "on a highlight": secret(NAVY + value("highlight", "darkBlue")),
    "blacked out": secret(value("highlight", "black")),
    "on the paragraph's shading": secret(NAVY, shading("000080")),
    "on the cell's shading": in_cell(secret(NAVY), shading("000080")),
    "on the outer cell's shading": in_cell(in_cell(secret(NAVY), ""), shading("000080")),
    "on white over dark": in_cell(secret(WHITE, shading("FFFFFF")), shading("000080")),
    "below the header of a table style": styled_table([[cell("a")], [cell(secret())]]),
    "transparent": secret("<w14:textFill><w14:noFill/></w14:textFill>"),
    "in a white box": drawing(text_box(solid('<a:schemeClr val="bg1"/>'))),
    "in a clear box on a bare page": drawing(text_box("<a:noFill/>")),
    "in an old box": old_text_box(""),
    "after the page with a picture": drawing(PICTURE, 'behindDoc="1"') + PAGE_BREAK + secret(),
    "beside a picture": drawing(PICTURE) + secret(),
    "in a hidden shape": drawing('<wp:docPr hidden="1"/>' + text_box("", secret(""))),
    "in a hidden old shape": old_text_box('fillcolor="red" style="visibility:hidden"'),
}
SEEN = {
    "grey": secret(value("color", "D9D9D9")),
    "a shade of the theme": secret(
        '<w:color w:val="FFFFFF" w:themeColor="background1" w:themeShade="80"/>'
    ),
    "automatic on black": secret("", shading("000000")),
    "on the run's shading": secret(WHITE + shading("000080")),
    "on a fill of the theme": secret(WHITE + shading("auto", 'w:themeFill="text1"')),
    "on a pattern": secret(WHITE + shading("FFFFFF", 'w:val="pct50"')),
    "on a highlight": secret(WHITE + value("highlight", "black")),
    "on the paragraph's shading": secret(WHITE, shading("000080")),
    "on the shading of its style": secret(WHITE, value("pStyle", "Banner")),
    "on the cell's shading": in_cell(secret(), shading("000080")),
    "on the table's shading": styled_table([[cell("a")], [cell(secret())]], shading("000080")),
    "in the header of a table style": styled_table([[cell(secret())], [cell("a")]]),
    "with a shadow": secret(WHITE + "<w:shadow/>"),
    "in a dark box": drawing(text_box(solid('<a:srgbClr val="000080"/>'))),
    "in a darkened box": drawing(
        text_box(solid('<a:schemeClr val="bg1"><a:lumMod val="50000"/></a:schemeClr>'))
    ),
    "in a box with a gradient": drawing(text_box("<a:gradFill/>")),
    "in a clear box over a picture": drawing(PICTURE) + drawing(text_box("<a:noFill/>")),
    "in a dark old box": old_text_box('fillcolor="#008 [3204]"'),
    "on a page with a picture behind": secret() + drawing(PICTURE, 'behindDoc="1"'),
}
COLOURED_STYLES = (
    style("character", "Pale", of_runs(WHITE))
    + style("paragraph", "Banner", f"<w:pPr>{shading('000080')}</w:pPr>")
    + style(
        "table",
        "T",
        f'<w:tblStylePr w:type="firstRow"><w:tcPr>{shading("000080")}</w:tcPr></w:tblStylePr>',
    )
)


@pytest.mark.parametrize("body", UNSEEN.values(), ids=UNSEEN)
def test_text_that_cannot_be_seen_is_left_out_with_a_warning(verbatim, body):
    name = verbatim.write("a.docx", zipped(members(body, styles=COLOURED_STYLES, theme=THEME)))
    assert "secret" not in verbatim("text", name).text
    warnings = verbatim("describe", name).record["warnings"]
    assert [warning["code"] for warning in warnings] == ["hidden-text"]


@pytest.mark.parametrize("body", SEEN.values(), ids=SEEN)
def test_text_that_may_stand_out_is_kept(verbatim, body):
    result = read(verbatim, body, styles=COLOURED_STYLES, theme=THEME)
    assert ("secret" in result.text, result.stderr) == (True, "")


@pytest.mark.parametrize(
    ("settings", "text"), [("<w:displayBackgroundShape/>", "white"), ("", "white navy")]
)
def test_the_colour_of_the_page_counts_where_it_is_shown(verbatim, settings, text):
    package = members(paragraph(run("white ", WHITE) + run("navy", NAVY)), settings=settings)
    package["word/document.xml"] = package["word/document.xml"].replace(
        "<w:body>", '<w:background w:color="000080"/><w:body>'
    )
    assert verbatim("text", verbatim.write("a.docx", zipped(package))).text == text + "\n"


@pytest.mark.parametrize(("height", "text"), [(500_000, ""), (9_000_000, "secret")])
def test_a_picture_in_the_header_may_reach_behind_the_body(verbatim, height, text):
    placing = (
        '<wp:positionV relativeFrom="page"><wp:posOffset>0</wp:posOffset></wp:positionV>'
        f'<wp:extent cy="{height}"/>'
    )
    body = secret() + '<w:sectPr><w:headerReference r:id="header"/></w:sectPr>'
    assert text_of(verbatim, body, header=drawing(PICTURE, placing=placing)) == text


def test_white_text_keeps_its_neighbours_apart(verbatim):
    assert text_of(verbatim, paragraph(run("1") + run("x", WHITE) + run("2"))) == "1 2"


def test_a_text_box_in_the_code_of_a_field_is_not_shown(verbatim):
    box = f"</w:instrText><w:drawing>{text_box('', paragraph('Boxed'))}</w:drawing><w:instrText>"
    assert text_of(verbatim, paragraph(field(f"IF {box}", "5")) + paragraph("6")) == "5\n\n6"
