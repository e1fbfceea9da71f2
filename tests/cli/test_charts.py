"""Charts give their values, each under its label."""

import opendocument as odf
import pytest
import word
from conftest import zipped
from ooxml import NAMESPACES, package, page, presentation

pytestmark = pytest.mark.needs("pptx")


def points(values):
    """None is a point that the file leaves out."""
    return "".join(
        f'<c:pt idx="{index}"><c:v>{value}</c:v></c:pt>'
        for index, value in enumerate(values)
        if value is not None
    )


def words(*values):
    return f"<c:strRef><c:f>Data!A1</c:f><c:strCache>{points(values)}</c:strCache></c:strRef>"


def numbers(*values, code="General", cells="Data!A1"):
    cache = f"<c:numCache><c:formatCode>{code}</c:formatCode>{points(values)}</c:numCache>"
    return f"<c:numRef><c:f>{cells}</c:f>{cache}</c:numRef>"


def series(name, more="", **data):
    inside = "".join(f"<c:{kind}>{content}</c:{kind}>" for kind, content in data.items())
    return f"<c:ser><c:tx>{words(name)}</c:tx>{more}{inside}</c:ser>"


def plot(*all_series, kind="barChart", axes=""):
    inside = f'<c:{kind}>{"".join(all_series)}<c:axId val="1"/><c:axId val="2"/></c:{kind}>{axes}'
    return f"<c:chart><c:plotArea>{inside}</c:plotArea></c:chart>"


def labels(code, shown="showVal"):
    return (
        f'<c:dLbls><c:numFmt formatCode="{code}" sourceLinked="0"/><c:{shown} val="1"/></c:dLbls>'
    )


def units(inside, axis=2):
    return f'<c:valAx><c:axId val="{axis}"/><c:dispUnits>{inside}</c:dispUnits></c:valAx>'


def on_a_slide(verbatim, chart, prefix="c"):
    frame = f'<p:graphicFrame><{prefix}:chart r:id="chart"/></p:graphicFrame>'
    members = presentation(page(frame), chart=(f"{prefix}:chartSpace", chart))
    return verbatim.write("a.pptx", zipped(members))


MONTHS = words("May", "June", "July")
LEVELS = (
    f"<c:multiLvlStrRef><c:lvl>{points(['Q3', 'Q4', 'Q1'])}</c:lvl>"
    f"<c:lvl>{points([2024, None, 2025])}</c:lvl></c:multiLvlStrRef>"
)
DATED = series("Kelp", cat=numbers(45000, code="yyyy-mm-dd"), val=numbers(4))
MILLIONS = '<c:builtInUnit val="millions"/>'
TYPED_LABEL = (
    '<c:dLbls><c:dLbl><c:idx val="1"/><c:tx><c:rich><a:p><a:r><a:t>record</a:t></a:r>'
    "</a:p></c:rich></c:tx></c:dLbl></c:dLbls>"
)
CHARTS = {
    "shared categories": (
        plot(
            series("Kelp", cat=MONTHS, val=numbers(1, 2, 3)),
            series("Cod", cat=MONTHS, val=numbers(4, 5, 6)),
            series("Eel", val=numbers(7, 8, 9)),
        ),
        "\tMay\tJune\tJuly\nKelp\t1\t2\t3\nCod\t4\t5\t6\nEel\t7\t8\t9",
    ),
    "gaps": (
        plot(series("Kelp", cat=MONTHS, val=numbers(None, None, 3))),
        "\tMay\tJune\tJuly\nKelp\t\t\t3",
    ),
    "points far apart": (
        plot(series("Kelp", cat=words(*[None] * 500, "May"), val=numbers(1, *[None] * 499, 2))),
        "\t\tMay\nKelp\t1\t2",
    ),
    "a wide gap": (
        plot(series("Kelp", cat=numbers(*range(100)), val=numbers(*[None] * 99, 7))),
        "".join(f"\t{number}" for number in range(100)) + "\nKelp" + "\t" * 100 + "7",
    ),
    "levels": (
        plot(series("Kelp", cat=LEVELS, val=numbers(1, 2, 3))),
        "\t2024\t\t2025\n\tQ3\tQ4\tQ1\nKelp\t1\t2\t3",
    ),
    "scatter": (
        plot(
            series("Kelp", xVal=numbers(1.5, 2), yVal=numbers(10, 20)),
            series("Cod", xVal=numbers(7, 8), yVal=numbers(30, 40)),
            series("Eel", yVal=numbers(50, 60)),
            kind="scatterChart",
        ),
        "\t1.5\t2\nKelp\t10\t20\n\n\t7\t8\nCod\t30\t40\n\nEel\t50\t60",
    ),
    "bubbles": (
        plot(
            series(
                "Boats", xVal=numbers(11, 14), yVal=numbers(35, 40), bubbleSize=numbers(707, 808)
            ),
            kind="bubbleChart",
        ),
        "\t11\t14\nBoats\t35\t40\n\t707\t808",
    ),
    "stock": (
        plot(DATED.replace("Kelp", "High"), series("Low", val=numbers(3)), kind="stockChart"),
        "\t2023-03-15\nHigh\t4\nLow\t3",
    ),
    "literals": (
        plot(
            series(
                "Kelp",
                cat=f"<c:strLit>{points(['1.50'])}</c:strLit>",
                val=f"<c:numLit>{points(['4.4000000000000004'])}</c:numLit>",
            )
        ),
        "\t1.50\nKelp\t4.4",
    ),
    "1904": ('<c:date1904 val="1"/>' + plot(DATED), "\t2027-03-16\nKelp\t4"),
    "the format of an axis": (
        plot(DATED, axes='<c:dateAx><c:axId val="1"/><c:numFmt formatCode="mmm yy"/></c:dateAx>'),
        "\tMar 23\nKelp\t4",
    ),
    "the format of a point": (
        plot(series("Kelp", val=numbers(0.5, 0.25).replace('"1"', '"1" formatCode="0%"'))),
        "Kelp\t0.5\t25%",
    ),
    "the format of labels": (plot(series("Kelp", labels("0.0%"), val=numbers(0.4))), "Kelp\t40.0%"),
    "labels that show shares": (
        plot(series("Kelp", labels("0%", "showPercent"), val=numbers(4)), kind="pieChart"),
        "Kelp\t4",
    ),
    "labels in millions": (
        plot(series("Kelp", labels(r"0.0\M"), val=numbers(2500000)), axes=units(MILLIONS)),
        "Kelp\t2.5M",
    ),
    "an axis in millions": (
        plot(
            series("Kelp", val=numbers(2500000, code="#,##0")),
            axes=units(MILLIONS + "<c:dispUnitsLbl/>"),
        ),
        "Millions\n\nKelp\t2.5",
    ),
    "a unit of one's own": (
        plot(
            series("Eggs", val=numbers(36)),
            axes=units(
                '<c:custUnit val="12"/>'
                "<c:dispUnitsLbl><c:tx><c:v>Dozens</c:v></c:tx></c:dispUnitsLbl>"
            ),
        ),
        "Dozens\n\nEggs\t3",
    ),
    "the unit of another axis": (
        plot(series("Kelp", labels("0.0"), val=numbers(4)), axes=units(MILLIONS, axis=3)),
        "Kelp\t4.0",
    ),
    "x values in millions": (
        plot(
            series("Kelp", xVal=numbers(2500000), yVal=numbers(4)),
            kind="scatterChart",
            axes=units(MILLIONS, axis=1),
        ),
        "\t2.5\nKelp\t4",
    ),
    "cells that hide their values": (plot(series("Kelp", val=numbers(4, code=";;;"))), "Kelp\t4"),
    "a typed label": (plot(series("Kelp", TYPED_LABEL, val=numbers(1, 9))), "Kelp\t1\t9 record"),
    "General in German": (plot(series("Kelp", val=numbers(4.5, code="Standard"))), "Kelp\t4.5"),
}


@pytest.mark.parametrize(("chart", "text"), CHARTS.values(), ids=CHARTS)
def test_values_stand_under_their_categories(verbatim, chart, text):
    title = "<c:title><c:tx><c:v>Catch</c:v></c:tx></c:title>"
    assert verbatim("text", on_a_slide(verbatim, title + chart)).text == f"Catch\n\n{text}\n"


def test_categories_are_the_header(verbatim):
    name = on_a_slide(verbatim, CHARTS["gaps"][0])
    assert verbatim("markdown", name).text == (
        "| | May | June | July |\n| --- | --- | --- | --- |\n| Kelp | | | 3 |\n"
    )


def test_a_newer_kind_of_chart(verbatim):
    def level(*values, code=""):
        inside = "".join(f'<cx:pt idx="{at}">{value}</cx:pt>' for at, value in enumerate(values))
        return f"<cx:lvl {code}>{inside}</cx:lvl>"

    def named(text):
        return f"<cx:tx><cx:txData><cx:v>{text}</cx:v></cx:txData></cx:tx>"

    sizes = level(1250, -40, code='formatCode="#,##0"')
    chart = (
        '<cx:chartData><cx:data id="0"><cx:strDim type="cat">'
        f"{level('Cod', 'Kelp')}{level('Fish', 'Weed')}</cx:strDim>"
        f'<cx:numDim type="size">{sizes}</cx:numDim></cx:data></cx:chartData>'
        f"<cx:chart><cx:title>{named('Catch')}</cx:title>"
        f'<cx:series layoutId="treemap">{named("Tons")}<cx:dataId val="0"/></cx:series>'
        f'<cx:series hidden="1">{named("Old")}</cx:series></cx:chart>'
    )
    result = verbatim("text", on_a_slide(verbatim, chart, "cx"))
    assert (result.text, result.stderr) == (
        "Catch\n\n\tFish\tWeed\n\tCod\tKelp\nTons\t1,250\t-40\n",
        "",
    )


def test_a_series_without_saved_values_is_a_warning(verbatim):
    result = verbatim("text", on_a_slide(verbatim, plot(series("Kelp", val=numbers()))))
    assert (result.text, "saved without values" in result.stderr) == ("Kelp\n", True)


def test_a_chart_in_a_word_document(verbatim):
    drawing = f'<w:r><w:drawing><c:chart {NAMESPACES} r:id="chart"/></w:drawing></w:r>'
    members = word.members(word.paragraph(word.run("Catch") + drawing), chart="")
    members["word/chart.xml"] = f"<c:chartSpace {NAMESPACES}>{plot(DATED)}</c:chartSpace>"
    name = verbatim.write("a.docx", zipped(members))
    assert verbatim("text", name).text == "Catch\n\n\t2023-03-15\nKelp\t4\n"


def in_a_workbook(verbatim, chart):
    sheets = '<sheet name="Bob\'s fees" r:id="s"/><sheet name="Data" state="hidden" r:id="h"/>'
    related = {"s": ("worksheet", "s.xml"), "h": ("worksheet", "h.xml")}
    members = package(
        {
            "xl/workbook.xml": ("workbook", f"<sheets>{sheets}</sheets>", related),
            "xl/s.xml": ("worksheet", '<drawing r:id="d"/>', {"d": ("drawing", "d.xml")}),
            "xl/h.xml": ("worksheet", "", {}),
            "xl/d.xml": ("xdr:wsDr", '<c:chart r:id="c"/>', {"c": ("chart", "c.xml")}),
            "xl/c.xml": ("c:chartSpace", chart, {}),
        }
    )
    return verbatim("text", verbatim.write("a.xlsx", zipped(members)))


def test_a_workbook_does_not_repeat_the_cells_that_it_shows(verbatim):
    chart = plot(
        series("Shown", val=numbers(1, cells="'Bob''s fees'!A1")),
        series("Unsaved", val=numbers(cells="Data!A1")),
        series("Hidden", val=numbers(2, cells="Data!A1")),
        series("Linked", val=numbers(3, cells="[1]Fees!A1")),
        series("Typed", val=f"<c:numLit>{points([4])}</c:numLit>"),
    )
    result = in_a_workbook(verbatim, chart)
    assert (result.text, result.stderr) == (
        "Bob's fees\n\nHidden\t2\nLinked\t3\nTyped\t4\n\nData\n",
        "",
    )


SHOWN = "'Bob''s fees'!$A$1"
ONE = numbers(4, cells=SHOWN)


@pytest.mark.parametrize(
    ("chart", "text"),
    [
        (plot(series("Kelp", TYPED_LABEL, val=numbers(1, 9, cells=SHOWN))), "Kelp\t1\t9 record"),
        (plot(series("Kelp", labels("0.0"), val=ONE)), "Kelp\t4.0"),
        (plot(series("Kelp", val=ONE), axes=units("<c:builtInUnit/>")), "Kelp\t0.004"),
        (plot(series("Kelp", val=numbers(4, code=";;;", cells=SHOWN))), "Kelp\t4"),
        (plot(series("Kelp", val=numbers(4, cells="'Bob''s fees'!Forecast"))), "Kelp\t4"),
        (
            plot(series("Kelp", cat=f"<c:strLit>{points(['May'])}</c:strLit>", val=ONE)),
            "\tMay\nKelp\t4",
        ),
        (plot(f"<c:ser><c:tx><c:v>Kelp</c:v></c:tx><c:val>{ONE}</c:val></c:ser>"), "Kelp\t4"),
    ],
    ids=["label", "format", "unit", "blank cells", "defined name", "categories", "name"],
)
def test_a_workbook_gives_what_only_its_chart_shows(verbatim, chart, text):
    assert in_a_workbook(verbatim, chart).text == f"Bob's fees\n\n{text}\n\nData\n"


def test_a_newer_kind_of_chart_counts_in_the_unit_of_its_axis(verbatim):
    chart = (
        '<cx:data id="0"><cx:numDim type="val"><cx:lvl><cx:pt idx="0">2500</cx:pt></cx:lvl>'
        '</cx:numDim></cx:data><cx:series><cx:dataId val="0"/></cx:series>'
        '<cx:axis><cx:units unit="thousands"><cx:unitsLabel/></cx:units></cx:axis>'
    )
    assert verbatim("text", on_a_slide(verbatim, chart, "cx")).text.split() == ["Thousands", "2.5"]


def in_open_document(verbatim, kind, source):
    def value(number):
        return odf.cell(str(number), f'office:value="{number}"')

    styles = (
        '<number:percentage-style style:name="P"><number:number number:decimal-places="1"'
        ' number:min-integer-digits="1"/><number:text>%</number:text></number:percentage-style>'
        '<number:date-style style:name="D"><number:month number:textual="true"/>'
        '<number:text> </number:text><number:year number:style="long"/></number:date-style>'
        '<style:style style:name="series" style:data-style-name="P"/>'
        '<style:style style:name="axis" style:data-style-name="D"/>'
    )
    rows = [odf.row(value(45000), value(0.4)), odf.row(value(45031), value("NaN"))]
    header = odf.row(odf.cell(), odf.cell("Kelp"))
    chart = (
        '<chart:chart><chart:axis chart:style-name="axis">'
        f'<chart:categories table:cell-range-address="{source}.$A$2:.$A$3"/></chart:axis>'
        '<chart:series chart:style-name="series"'
        f' chart:values-cell-range-address="{source}.$B$2:.$B$3"/>'
        f'<table:table table:name="local-table"><table:table-header-rows>{header}'
        f"</table:table-header-rows>{''.join(rows)}</table:table></chart:chart>"
    )
    frame = '<draw:frame><draw:object xlink:href="./c"/></draw:frame>'
    body = {
        "text": odf.paragraph("Fees") + odf.paragraph(frame),
        "spreadsheet": odf.table(f"<table:shapes>{frame}</table:shapes>"),
        "presentation": f"<draw:page>{odf.frame('Fees')}{frame}</draw:page>",
    }
    members = odf.members(kind, body[kind]) | {"c/content.xml": odf.content("chart", chart, styles)}
    return verbatim("text", verbatim.write("a", zipped(members))).text


@pytest.mark.parametrize("kind", ["text", "spreadsheet", "presentation"])
def test_open_document_shows_values_by_their_data_styles(verbatim, kind):
    text = in_open_document(verbatim, kind, "local-table")
    assert text == "Fees\n\n\tKelp\nMar 2023\t40.0%\nApr 2023\n"


def test_an_open_document_sheet_does_not_repeat_its_cells(verbatim):
    assert in_open_document(verbatim, "spreadsheet", "Fees") == "Fees\n"
