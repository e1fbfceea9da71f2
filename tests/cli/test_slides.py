"""The order in which a slide is read, and what on it is hidden: in PowerPoint and OpenDocument."""

import itertools

import opendocument as odf
import pytest
from conftest import zipped
from ooxml import frame, page, presentation, shape

pytestmark = pytest.mark.needs("pptx")


def pptx(*slides, hidden=(), master=()):
    """Each slide is a list of texts with their boxes, from back to front."""

    def shapes(slide):
        return page(*(shape(text, box=box) for text, box in slide))

    return presentation(*map(shapes, slides), hidden=hidden, master=shapes(master))


def odp_of(*slides, hidden=(), master="", layers="", styles=""):
    body = "".join(
        f'<draw:page draw:master-page-name="M" draw:style-name="{number in hidden}">{slide}'
        "</draw:page>"
        for number, slide in enumerate(slides, 1)
    )
    return odf.members(
        "presentation",
        body,
        styles=styles + '<style:style style:name="True" style:family="drawing-page">'
        '<style:drawing-page-properties presentation:visibility="hidden"/></style:style>',
        masters=f'<draw:layer-set>{layers}</draw:layer-set><style:master-page style:name="M"'
        f' style:page-layout-name="L">{master}</style:master-page>',
        layouts='<style:page-layout style:name="L"><style:page-layout-properties'
        ' fo:page-width="10in" fo:page-height="19.05cm"/></style:page-layout>',
    )


def placed(box):
    return 'svg:x="{}pt" svg:y="{}pt" svg:width="{}pt" svg:height="{}pt"'.format(*box)


def odp(*slides, hidden=(), master=()):
    def shapes(slide):
        return "".join(odf.frame(text, placed(box)) for text, box in slide)

    return odp_of(*map(shapes, slides), hidden=hidden, master=shapes(master))


def write(verbatim, members):
    return verbatim.write("deck", zipped(members))


def words(verbatim, members):
    return verbatim("text", write(verbatim, members)).text.split()


each_format = pytest.mark.parametrize("deck", [pptx, odp])

# The boxes of each, in the order of reading.
LAYOUTS = {
    "a stack": [(40, 30, 600, 50), (40, 200, 600, 50), (40, 400, 600, 50)],
    "a row that is not quite level": [(40, 104, 200, 50), (260, 100, 200, 50), (480, 97, 200, 50)],
    "a staircase up": [(480, 30, 200, 50), (260, 200, 200, 50), (40, 400, 200, 50)],
    "columns under their headings": [
        (40, 100, 300, 40),
        (40, 150, 300, 300),
        (380, 100, 300, 40),
        (380, 150, 300, 300),
    ],
    "two boxes beside a tall one": [
        (40, 20, 640, 40),
        (40, 100, 300, 150),
        (40, 280, 300, 150),
        (380, 90, 300, 350),
        (40, 480, 640, 30),
    ],
    "labels beside their values": [
        (40, 100, 300, 40),
        (380, 100, 300, 40),
        (40, 160, 300, 40),
        (380, 160, 300, 40),
    ],
    "figures over their labels": [
        (40, 100, 150, 90),
        (40, 190, 150, 30),
        (280, 100, 150, 90),
        (280, 190, 150, 30),
    ],
    "boxes on a panel": [(0, 0, 720, 540), (40, 100, 300, 40), (40, 300, 300, 40)],
}


@each_format
@pytest.mark.parametrize("boxes", LAYOUTS.values(), ids=LAYOUTS)
def test_the_order_of_shapes_does_not_change_that_of_reading(verbatim, deck, boxes):
    shapes = [(str(number), box) for number, box in enumerate(boxes)]
    slides = list(itertools.permutations(shapes))
    assert words(verbatim, deck(*slides)) == [text for text, _ in shapes] * len(slides)


@each_format
@pytest.mark.parametrize(
    ("grid", "order"),
    [
        ("35 40/boats berths", "35 boats 40 berths"),
        ("Q1 Q2/$4M -5%", "Q1 $4M Q2 -5%"),
        ("35 40/boats berths/7 9/cranes tugs", "35 boats 7 cranes 40 berths 9 tugs"),
        ("boats 35/berths 40", "boats 35 berths 40"),
        ("Year Fee/2024 35/2025 40", "Year Fee 2024 35 2025 40"),
    ],
)
def test_a_figure_stays_with_its_label_among_boxes_of_one_size(verbatim, deck, grid, order):
    slide = [
        (text, (40 + 340 * x, 100 + 40 * y, 300, 40))
        for y, row in enumerate(grid.split("/"))
        for x, text in enumerate(row.split())
    ]
    assert words(verbatim, deck(slide)) == order.split()


@each_format
def test_hebrew_is_read_from_the_right(verbatim, deck):
    slide = [("שני", (40, 100, 300, 40)), ("ראשון", (380, 100, 300, 40))]
    assert words(verbatim, deck(slide)) == ["ראשון", "שני"]


def test_a_placeholder_lies_where_its_layout_or_master_says(verbatim):
    members = presentation(
        page(
            shape("4", placeholder='idx="1"'),
            shape("3", box=(40, 250, 600, 40)),
            shape("2", placeholder='idx="2"'),
            shape("1", placeholder='idx="3"', box=(40, 10, 600, 40)),
        ),
        layout=page(
            shape(placeholder='idx="1"'),
            shape(placeholder='idx="2"', box=(40, 100, 600, 40)),
            shape(placeholder='idx="3"', box=(40, 500, 600, 40)),
        ),
        master=page(shape(placeholder='type="body"', box=(40, 400, 600, 40))),
    )
    assert words(verbatim, members) == ["1", "2", "3", "4"]


@pytest.mark.parametrize(
    ("turn", "order"), [("", "top a b"), ('flipV="1"', "top b a"), ('rot="10800000"', "top b a")]
)
def test_a_group_moves_and_turns_its_members(verbatim, turn, order):
    members = shape("b", box=(5000, 1000, 100, 500)) + shape("a", box=(5000, 0, 100, 500))
    placing = frame((40, 200, 600, 300), (5000, 0, 100, 1500), turn)
    group = f"<p:grpSp><p:grpSpPr>{placing}</p:grpSpPr>{members}</p:grpSp>"
    name = write(verbatim, presentation(page(group, shape("top", box=(40, 100, 600, 40)))))
    assert verbatim("text", name, "--main").text.split() == order.split()


def test_the_members_of_a_group_stay_together(verbatim):
    def card(left, *texts):
        boxes = [(left, 100, 300, 40), (left, 160, 300, 40)]
        return f"<draw:g>{''.join(map(odf.frame, texts, map(placed, boxes)))}</draw:g>"

    deck = odp_of(card(380, "Cod", "7") + card(40, "Kelp", "4"))
    assert words(verbatim, deck) == ["Kelp", "4", "Cod", "7"]


def test_a_turned_frame_lies_where_it_is_moved(verbatim):
    turned = 'svg:width="4cm" svg:height="1cm" draw:transform="rotate (1.57) translate (2cm 15cm)"'
    deck = odp_of(odf.frame("2", turned) + odf.frame("1", placed((40, 100, 300, 40))))
    assert words(verbatim, deck) == ["1", "2"]


BOX = (40, 100, 300, 40)


@each_format
def test_hidden_slides_and_shapes_off_the_slide_are_marked(verbatim, deck):
    first = [("Draft", (-400, 0, 300, 40)), ("Edge", (700, 300, 300, 40)), ("Ebb", BOX)]
    name = write(verbatim, deck(first, [("Waived", BOX)], [("Flood", BOX)], hidden=[2]))
    items = verbatim("observe", name, "--text", "--json").records
    assert [(item["text"], item["place"], item.get("hidden")) for item in items] == [
        ("Ebb", "slide 1", None),
        ("Edge", "slide 1", None),
        ("Draft", "slide 1, hidden off the slide", True),
        ("Waived", "slide 2, hidden slide", True),
        ("Flood", "slide 3", None),
    ]
    assert verbatim("text", name, "--main").text.split() == ["Ebb", "Edge", "Flood"]
    assert verbatim("cite", name, "Waived").record["hidden"] is True
    assert "hidden" not in verbatim("cite", name, "Flood").record


@each_format
def test_a_hit_on_a_hidden_slide_is_marked(verbatim, deck):
    verbatim("ingest", write(verbatim, deck([("Ebb", BOX)], [("Waived", BOX)], hidden=[2])))
    assert verbatim("search", "waived", "--json").record["hidden"] is True


@each_format
def test_the_text_of_a_master_is_not_lost_to_a_hidden_slide(verbatim, deck):
    name = write(verbatim, deck([], [], [], hidden=[1], master=[("Confidential", BOX)]))
    items = verbatim("observe", name, "--text", "--json").records
    assert [item["place"] for item in items] == ["slide 1, hidden slide", "slide 2"]


def test_the_notes_of_a_hidden_slide_are_hidden(verbatim):
    notes = ("p:notes", page(shape("Speak up")))
    name = write(verbatim, presentation(page(), hidden=[1], notesSlide=notes))
    citation = verbatim("cite", name, "Speak up").record
    assert (citation["place"], citation["hidden"]) == ("slide 1, notes, hidden slide", True)


@pytest.mark.parametrize("hiding", ['draw:display="none"', 'draw:layer="drafts"'])
def test_a_frame_that_is_switched_off_is_not_text(verbatim, hiding):
    layers = '<draw:layer draw:name="drafts" draw:display="none"/>'
    deck = odp_of(odf.frame("Old", hiding) + odf.frame("New"), layers=layers)
    result = verbatim("text", write(verbatim, deck))
    assert (result.text, "hidden" in result.stderr) == ("New\n", True)


def solid(colour):
    kind = "srgbClr" if colour.isupper() else "schemeClr"
    return f'<a:solidFill><a:{kind} val="{colour}"/></a:solidFill>'


def inked(ink, **more):
    return shape(f"<a:r><a:rPr>{ink}</a:rPr><a:t>Waived</a:t></a:r>", **{"box": BOX} | more)


def panel(box):
    return shape(box=box, properties=solid("00008B"))


def on(background, *shapes):
    return page(*shapes).replace("<p:spTree>", f"<p:bg>{background}</p:bg><p:spTree>")


def listed(ink, level=1):
    return f"<a:lvl{level}pPr><a:defRPr>{ink}</a:defRPr></a:lvl{level}pPr>"


def styled(one):
    """With the white letters that the style of a new shape has."""
    font = '<a:fontRef><a:srgbClr val="FFFFFF"/></a:fontRef>'
    return one.replace("<p:txBody>", f'<p:style><a:effectRef idx="0"/>{font}</p:style><p:txBody>')


WHITE, NAVY = solid("FFFFFF"), solid("00008B")
CLEAR = '<a:solidFill><a:srgbClr val="000000"><a:alpha val="0"/></a:srgbClr></a:solidFill>'
THEME = (
    '<a:clrScheme><a:dk1><a:srgbClr val="00008B"/></a:dk1><a:lt1><a:srgbClr val="FFFFFF"/></a:lt1>'
    f"</a:clrScheme><a:bgFillStyleLst>{solid('phClr')}<a:gradFill/></a:bgFillStyleLst>"
)
DARK = '<p:bgRef idx="1001"><a:schemeClr val="bg1"/></p:bgRef>'
SHADOW = '<a:effectLst><a:outerShdw dist="38100"/></a:effectLst>'
# A slide, its layout, and whether the text is seen.
GROUNDS = {
    "white on white": (page(inked(WHITE)), "", False),
    "no fill": (page(inked("<a:noFill/>")), "", False),
    "transparent": (page(inked(CLEAR)), "", False),
    "the fill of its shape": (page(inked(NAVY, properties=NAVY)), "", False),
    "the background of the theme": (page(inked(solid("bg1"))), on(DARK), False),
    "its highlight": (page(inked(f"{NAVY}<a:highlight>{NAVY[13:-14]}</a:highlight>")), "", False),
    "white by its list style": (page(inked("", list_style=listed(WHITE))), "", False),
    "white by the style of its shape": (page(styled(inked(""))), "", False),
    "white by its layout": (
        page(inked("", placeholder='idx="1"')),
        page(shape(placeholder='idx="1"', list_style=listed(WHITE))),
        False,
    ),
    "white in another placeholder": (
        page(inked("", placeholder='idx="1"')),
        page(shape(placeholder='idx="2"', list_style=listed(WHITE))),
        True,
    ),
    "white at another level": (page(inked("", list_style=listed(WHITE, 2))), "", True),
    "its own colour first": (page(inked(NAVY, list_style=listed(WHITE))), "", True),
    "its list style next": (page(styled(inked("", list_style=listed(NAVY)))), "", True),
    "a shadow by its list style": (page(inked(WHITE, list_style=listed(SHADOW))), "", True),
    "far from a panel": (page(panel((40, 300, 600, 100)), inked(WHITE)), "", False),
    "on a panel": (page(panel((0, 90, 720, 100)), inked(WHITE)), "", True),
    "on a panel of the layout": (page(inked(WHITE)), page(panel((0, 90, 720, 100))), True),
    "on a picture": (page("<p:pic/>", inked(WHITE)), "", True),
    "in a filled shape": (page(inked(WHITE, properties=NAVY)), "", True),
    "in a filled placeholder": (
        page(inked(WHITE, placeholder='idx="1"')),
        page(shape(placeholder='idx="1"', properties=NAVY)),
        True,
    ),
    "on a dark background": (on(f"<p:bgPr>{NAVY}</p:bgPr>", inked(WHITE)), "", True),
    "on a gradient": (page(inked(solid("bg1"))), on(DARK.replace("1001", "1002")), True),
    "outlined": (page(inked(f"<a:ln>{NAVY}</a:ln><a:noFill/>")), "", True),
    "with a shadow": (page(inked(WHITE + SHADOW)), "", True),
    "animated": (page(inked(WHITE)) + "<p:timing><p:animClr/></p:timing>", "", True),
}


@pytest.mark.parametrize(("slide", "layout", "is_seen"), GROUNDS.values(), ids=GROUNDS)
def test_text_that_cannot_be_told_from_its_ground_is_not_text(verbatim, slide, layout, is_seen):
    master = '<p:clrMap bg1="dk1" tx1="lt1"/>'
    deck = presentation(slide, layout=layout, master=master, of_book={"theme": ("a:theme", THEME)})
    result = verbatim("text", write(verbatim, deck))
    assert ("Waived" in result.text, "warning" not in result.stderr) == (is_seen, is_seen)


def test_a_title_has_the_colour_that_its_master_gives_it(verbatim):
    title = shape(placeholder='type="title"', box=BOX)
    master = page(title) + f"<p:txStyles><p:titleStyle>{listed(WHITE)}</p:titleStyle></p:txStyles>"
    slide = page(shape("Waived", placeholder='type="title"'), shape("Dues"))
    assert words(verbatim, presentation(slide, layout=page(title), master=master)) == ["Dues"]


@pytest.mark.parametrize(
    ("more", "beside", "master", "is_seen"),
    [
        ("", "", "", False),
        ('presentation:class="title"', "", "", False),
        ("", f'<draw:rect draw:style-name="navy" {placed((0, 300, 720, 100))}/>', "", False),
        ("", f'<draw:rect draw:style-name="navy" {placed((0, 90, 720, 100))}/>', "", True),
        ("", "", f"<draw:frame {placed((0, 0, 720, 540))}><draw:image/></draw:frame>", True),
        ('draw:style-name="navy"', "", "", True),
        ('presentation:style-name="navy"', "", "", True),
    ],
)
def test_white_text_in_open_document(verbatim, more, beside, master, is_seen):
    styles = (
        '<style:style style:name="white" style:family="text">'
        '<style:text-properties fo:color="#ffffff"/></style:style>'
    ) + "".join(
        f'<style:style style:name="navy" style:family="{family}">'
        '<style:graphic-properties draw:fill="solid" draw:fill-color="#00008B"/></style:style>'
        for family in ("graphic", "presentation")
    )
    text = odf.frame(
        '<text:span text:style-name="white">Waived</text:span>', f"{placed(BOX)} {more}"
    )
    result = verbatim("text", write(verbatim, odp_of(beside + text, master=master, styles=styles)))
    assert ("Waived" in result.text, "warning" not in result.stderr) == (is_seen, is_seen)


def test_a_sign_in_a_cell_of_its_own_belongs_to_its_figure(verbatim):
    rows = [["Fees", "$", "19,984", ""], ["Interest", "", "(1,505", ")"]]
    cell = "<a:tc><a:txBody><a:p><a:r><a:t>{}</a:t></a:r></a:p></a:txBody></a:tc>".format
    drawn = "".join(f"<a:tr>{''.join(map(cell, row))}</a:tr>" for row in rows)
    table = odf.table(*(odf.row(*map(odf.cell, row)) for row in rows))
    for deck in (
        presentation(page(f"<p:graphicFrame><a:tbl>{drawn}</a:tbl></p:graphicFrame>")),
        odp_of(f"<draw:frame>{table}</draw:frame>"),
    ):
        assert words(verbatim, deck) == ["Fees", "$19,984", "Interest", "(1,505)"]
