"""PowerPoint presentations."""

import pytest
from conftest import zipped
from ooxml import page, presentation, shape

pytestmark = pytest.mark.needs("pptx")

TITLE = 'type="title"'


def write(verbatim, *slides, **more):
    return verbatim.write("a.pptx", zipped(presentation(*slides, **more)))


def test_slides_are_pages_in_the_order_of_the_show(verbatim):
    group = f"<p:grpSp><p:grpSp>{shape('Grouped')}</p:grpSp></p:grpSp>"
    name = write(
        verbatim, page(group, shape("Ebb", placeholder=TITLE)), page(), page(shape("Flood"))
    )
    assert verbatim("markdown", name).text == "# Ebb\n\nGrouped\n\nFlood\n"
    citation = verbatim("cite", name, "Flood").record
    assert (citation["page"], citation["place"]) == (3, "slide 3")
    assert verbatim("observe", name, "--page", "1", "--json").record["text"] == "Ebb\n\nGrouped"


def test_a_layout_gives_its_fixed_text_once_and_never_its_prompts(verbatim):
    layout = page(shape("Click to edit", placeholder=TITLE), shape("Confidential"))
    slide = page(shape("Harbour Office", placeholder='type="ftr"'), shape("Tides"))
    name = write(verbatim, slide, page(shape("Dues")), layout=layout)
    assert verbatim("text", name).text == "Tides\n\nHarbour Office\n\nConfidential\n\nDues\n"
    assert verbatim("text", name, "--main").text == "Tides\n\nDues\n"


def test_bullets_and_numbers_are_inherited(verbatim):
    master = (
        "<p:txStyles><p:bodyStyle><a:lvl1pPr><a:buChar/></a:lvl1pPr></p:bodyStyle></p:txStyles>"
    )
    counted = '<a:lvl1pPr><a:buAutoNum type="arabicPeriod" startAt="7"/></a:lvl1pPr>'
    layout = page(shape(placeholder='idx="2"', list_style=counted))
    slide = page(shape("Kelp", placeholder='idx="1"'), shape("Pay", "Go", placeholder='idx="2"'))
    name = write(verbatim, slide, layout=layout, master=master)
    assert verbatim("markdown", name).text == "- Kelp\n\n7. Pay\n8. Go\n"


def test_a_hidden_shape_is_left_out_with_a_warning(verbatim):
    result = verbatim(
        "text", write(verbatim, page(shape("Old", identity='hidden="1"'), shape("New")))
    )
    assert (result.text, "hidden" in result.stderr) == ("New\n", True)


def test_notes_and_comments_follow_their_slide(verbatim):
    def body(text):
        return f"<p188:txBody><a:p><a:r><a:t>{text}</a:t></a:r></a:p></p188:txBody>"

    notes = page(
        shape("Speak up", placeholder='type="body"'), shape("1", placeholder='type="sldNum"')
    )
    comments = (
        "<p:cm><p:text>Old kind</p:text></p:cm><p188:cm>"
        f"<p188:replyLst><p188:reply>{body('Yes')}</p188:reply></p188:replyLst>{body('Sure?')}"
        "</p188:cm>"
    )
    name = write(verbatim, page(), notesSlide=("p:notes", notes), comments=("p:cmLst", comments))
    found = verbatim("observe", name, "--text", "--json").records
    assert [(item["place"], item["text"]) for item in found] == [
        ("slide 1, notes", "Speak up"),
        ("slide 1, comment 1", "Old kind"),
        ("slide 1, comment 2", "Sure?"),
        ("slide 1, comment 3", "Yes"),
    ]


def test_tables_charts_and_diagrams(verbatim):
    def text(word):
        return f"<a:p><a:r><a:t>{word}</a:t></a:r></a:p>"

    cells = "".join(f"<a:tc><a:txBody>{text(word)}</a:txBody></a:tc>" for word in ("Berth", "4"))
    graphics = f"<a:tbl><a:tr>{cells}</a:tr></a:tbl>"
    graphics += '<c:chart r:id="chart"/><dgm:relIds r:dm="diagramData"/>'
    chart = (
        f"<c:title><c:tx><c:rich>{text('Share')}</c:rich></c:tx></c:title><c:ser><c:tx><c:v>Kelp"
        '</c:v></c:tx><c:val><c:formatCode>0%</c:formatCode><c:pt idx="0"><c:v>0.4</c:v></c:pt>'
        "</c:val></c:ser>"
    )
    name = write(
        verbatim,
        page(f"<p:graphicFrame>{graphics}</p:graphicFrame>"),
        chart=("c:chartSpace", chart),
        diagramData=("dgm:dataModel", f"<dgm:pt><dgm:t>{text('Step')}</dgm:t></dgm:pt>"),
    )
    assert verbatim("text", name).text == "Berth\t4\n\nShare\n\nKelp\t40%\n\nStep\n"


def test_a_missing_slide_keeps_the_numbers_of_the_others(verbatim):
    members = presentation(page(shape("Ebb")), page(shape("Flood")))
    del members["ppt/slide2.xml"]
    result = verbatim("cite", verbatim.write("a.pptx", zipped(members)), "Flood")
    assert (result.record["page"], "not in the package" in result.stderr) == (2, True)
