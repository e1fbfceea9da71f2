"""The view page in a browser: its text and source. test_view_pages_browser.py has drawn pages."""

import http.server
import threading
import urllib.error
import urllib.request

import ooxml
import pytest
import word
from browser import CONTROL, PHONE, lies_in
from conftest import ROOT, zipped

pytestmark = pytest.mark.needs("html")

KELP = "<!doctype html>\r\n<h1>😀 Kelp</h1>\r\n<p>Le caf&eacute; absorbs CO<sub>2</sub>, très vite."
REPORT = (ROOT / "examples/report.docx").read_bytes()


def fees():
    """A workbook whose cells share their strings, which are in another order."""
    strings = ["Pontoon", "Berth", "open", "North quay", "State", "Fee"]
    rows = [("Berth", "State", "Fee"), ("North quay", "open", 18), ("Pontoon", "open", 24)]

    def cell(value):
        is_shared = value in strings
        return (
            f'<c t="s"><v>{strings.index(value)}</v></c>' if is_shared else f"<c><v>{value}</v></c>"
        )

    cells = "".join(f"<row>{''.join(map(cell, row))}</row>" for row in rows)
    shared = "".join(f"<si><t>{string}</t></si>" for string in strings)
    return zipped(ooxml.workbook(cells, sharedStrings=("sst", shared)))


def slides():
    def slide(title, words):
        return ooxml.page(ooxml.shape(title, placeholder='type="title"'), ooxml.shape(words))

    return zipped(ooxml.presentation(slide("Tides", "Twice a day"), slide("Dues", "Paid in May")))


# ---- Text and source ----


def test_dragging_over_text_lights_up_its_source(view):
    view.show(KELP)
    view.drag_over("#text", "é absorbs", "CO2")
    assert view.lit("#source") == ["&eacute;", "absorbs CO", "2"]
    assert view.lit("#source", "markup") == ["&eacute; absorbs CO<sub>2"]


def test_selecting_source_lights_up_its_text(view):
    view.show(KELP)
    for words, expected in ("O<sub>2</su", ["O2"]), ("acute", ["é"]), ("doctype", []):
        view.select("#source", words)
        assert view.lit("#text") == expected


@pytest.mark.parametrize(
    ("encoding", "options"),
    [
        ("utf-8", []),
        ("utf-8", ["--offset-unit", "utf16"]),
        ("utf-16", ["--encoding", "auto", "--offset-unit", "byte"]),
    ],
)
def test_the_status_line_agrees_with_cite(view, browser, verbatim, encoding, options):
    view.show(KELP.encode(encoding), *options)
    view.select("#text", "CO2, très")
    citation = verbatim("cite", "a.html", "CO2, très", *options).record
    _, text, data = citation["target"]["selector"]
    expected = (
        f"range {text['start']}:{text['end']} ({citation['offsetUnit']}) "
        f"span {data['start']}:{data['end']} line 3"
    )
    assert browser.text("#status").split() == expected.split()


def test_a_click_in_a_reference_gives_a_span_that_can_be_cited(view, browser, verbatim):
    view.show("<!doctype html><p>It&rsquo;s low")
    view.select("#source", "rsquo")
    span = browser.text("#status").split("span ")[1].split()[0]
    quote = verbatim("cite", "a.html", "--span", span).record["target"]["selector"][0]
    assert quote["exact"] == "’"


def test_a_drag_that_slips_over_the_divider_stays_short(view, browser):
    view.show("<!doctype html>" + "".join(f"<p>Line {n} of the log" for n in range(200)))
    box = browser.box_of_words("#text", "Line 3 ")
    middle = box["top"] + box["height"] / 2
    browser.drag((box["left"] + 1, middle), (browser.box("#source")["left"] + 40, middle))
    assert view.lit("#text") == ["Line 3 of the log"]


def test_all_of_a_lit_passage_is_brought_into_sight(view, browser):
    lines = [f"Line {n}." for n in range(60)]
    view.show("<!doctype html><p>" + "<br>".join(lines), "--quote", " ".join(lines[20:40]))
    for line in lines[20], lines[39]:
        assert lies_in(browser.box_of_words("#text", line), browser.box("#text"))


def test_a_document_without_text_still_shows_its_source(view, browser):
    view.show("<!doctype html>")
    view.select("#source", "doctype")
    assert browser.text("#text") == ""
    assert "no text" in browser.text("#status")


def test_a_large_source_is_shown_whole_and_laid_out_only_where_it_is_seen(view, browser):
    section = "<h2>Station {0}</h2>\n" + "<p>The <b>tide</b> at {0} turns.</p>\n" * 20
    source = "<!doctype html>" + "".join(map(section.format, range(2700)))
    assert len(source) > 2_000_000
    view.show(source, "--quote", "Station 2600")
    assert browser.text("#source") == source
    assert view.lit("#source") == view.lit("#text") == ["Station 2600"]

    view.select("#text", "tide at 1234")
    assert view.lit("#source") == ["tide", "at 1234"]
    browser.run("document.querySelector('#outline div:nth-child(3) button').click()")
    browser.settle()
    assert view.lit("#source") == view.lit("#text") == ["Station 200"]
    skipped, blocks = browser.run("""
        const blocks = [...document.querySelectorAll(".pane > div")];
        const probes = blocks.map((block) => block.appendChild(document.createElement("i")));
        const isSkipped = (probe) => !probe.checkVisibility({ contentVisibilityAuto: true });
        return [probes.filter(isSkipped).length, blocks.length];""")
    assert blocks > 500 and blocks - skipped < 20


def test_a_long_source_line_scrolls_sideways_unless_it_is_wrapped(view, browser):
    view.show(f"<!doctype html><p>{'tide ' * 300}<b>slack</b> {'ebb ' * 300}", "--quote", "slack")
    assert browser.run("return source.scrollWidth === source.clientWidth")
    browser.click("#wrap")
    assert view.lit("#source") == ["slack"]
    before = browser.run("return source.scrollLeft")
    browser.scroll("#source", across=300)
    moved = """for (let i = 0; i < 600 && source.scrollLeft === arguments[0]; ++i) {
          await new Promise(requestAnimationFrame);
        }
        return source.scrollLeft"""
    assert browser.run(moved, before) > before > 5000


# ---- Where the quote is ----


@pytest.mark.parametrize(
    ("content", "quote", "whereabouts"),
    [
        pytest.param(*case, id=f"{format_}: {case[1]}", marks=pytest.mark.needs(format_))
        for format_, *case in [
            (
                "docx",
                REPORT,
                "Call on channel",
                ("paragraph 1", "Harbour report › Before you arrive"),
            ),
            ("docx", REPORT, "at low water", ("footnote 1", "")),
            (
                "docx",
                word.document(word.paragraph("a") + word.paragraph("b")),
                "b",
                ("paragraph 2", ""),
            ),
            ("xlsx", fees(), "Pontoon", ("Fees!A3", "")),
            ("xlsx", fees(), "North quay open 18", ("Fees!A2 – Fees!C2", "")),
            ("pptx", slides(), "in May", ("slide 2", "Dues")),
        ]
    ],
)
def test_it_says_at_once_where_the_quote_is(view, browser, content, quote, whereabouts):
    view.show(content, "--quote", quote, name="a")
    assert view.whereabouts() == whereabouts
    assert browser.box("#where")["bottom"] < browser.box("#text")["top"]


@pytest.mark.needs("docx")
def test_a_part_is_named_as_a_part_of_the_file(view, browser):
    view.show(REPORT, "--quote", "at low water", name="a.docx")
    assert browser.text("h1") == "a.docx"
    assert browser.text("#parts").startswith("Part of the file")
    assert browser.text("#part :checked") == "word/footnotes.xml"
    assert "bytes 475:487 of the part word/footnotes.xml" in browser.text("#status")
    assert view.lit("#source") == ["at low water"]


def test_the_current_occurrence_stands_out_from_the_others(view, browser):
    view.show("<p>ebb, Ebb, <p><i>e</i>bb", "--quote", "ebb")
    assert (browser.text("#count"), view.lit("#text", "marked")) == ("1 of 2", ["ebb"])
    assert (view.lit("#source"), browser.text("#where")) == (["ebb"], "paragraph 1")
    browser.click("#next")
    assert (browser.text("#count"), view.lit("#source")) == ("2 of 2", ["e", "bb"])
    assert browser.text("#where") == "paragraph 2"
    look = """const style = getComputedStyle(text.firstChild, `::highlight(${arguments[0]})`);
        return [CSS.highlights.get(arguments[0]).priority, style.backgroundColor]"""
    (upper, colour), (lower, other) = browser.run(look, "words"), browser.run(look, "marked")
    assert upper > lower and colour != other


def test_a_match_that_is_not_exact_says_how_it_differs(view, browser):
    view.show("<!doctype html><p>Take 15 mg each day", "--quote", "Take 75 mg", "--max-errors=1")
    assert "Asked: “Take 75 mg”" in browser.text("#asked")
    assert "It has “15” for “75”" in browser.text("#asked")
    view.show("<!doctype html><p>Take 15 mg each day", "--quote", "Take ... each day")
    assert "leaves out “15 mg”" in browser.text("#asked")


# ---- Tables ----


def test_a_cell_stays_under_its_header(view, browser):
    long = "long " * 60
    view.show(f"<!doctype html><p>a<table><tr><th>What<th>Fee<tr><td>{long}<td>14</table><p>z")
    cells = "return [...text.querySelectorAll('.table > div')].map((cell) => cell.offsetLeft)"
    what, fee, words, number = browser.run(cells)
    assert what == words < fee == number
    assert browser.text("#text") == f"a\n\nWhat\tFee\n{long.strip()}\t14\n\nz"


def test_a_cell_far_to_the_right_is_brought_into_sight(view):
    rows = "".join("<tr>" + "".join(f"<td>r{y}c{x}" for x in range(60)) for y in range(3))
    view.show(f"<!doctype html><table>{rows}</table>", "--quote", "r2c55")
    assert view.lit("#text") == ["r2c55"]


@pytest.mark.needs("xlsx")
def test_cells_light_their_shared_strings_and_no_others(view, browser):
    view.show(fees(), name="a.xlsx")
    view.drag_over("#text", "quay", "quay")
    assert view.lit("#source") == view.lit("#source", "markup") == ["quay"]
    view.drag_over("#text", "Pontoon", "24")
    assert view.lit("#source") == view.lit("#source", "markup") == ["Pontoon", "open"]
    assert "also from xl/worksheet.xml" in browser.text("#status")

    browser.run("part.value = 'xl/worksheet.xml'; part.dispatchEvent(new Event('change'))")
    assert view.lit("#source") == ["24"]


@pytest.mark.needs("xlsx")
def test_a_shared_string_lights_each_of_its_cells_and_no_others(view):
    view.show(fees(), "--quote", "Berth", name="a.xlsx")
    view.select("#source", "<t>open</t>")
    assert view.lit("#text") == ["open", "open"]


# ---- Selecting all, and copying ----


def test_a_copy_of_a_table_has_its_rows_and_its_empty_cells(view, browser):
    rows = "<tr><th>Berth<th>Night<th>Week<tr><td>Quay<td><td>90<tr><td>Pontoon<td>24<td>120"
    view.show(f"<!doctype html><p>Fees<table>{rows}</table><p>End")
    view.drag_over("#text", "Berth", "120")
    assert browser.copy() == "Berth\tNight\tWeek\nQuay\t\t90\nPontoon\t24\t120"


@pytest.mark.parametrize("pane", ["#text", "#source"])
def test_select_all_keeps_to_the_pane_in_focus(view, browser, pane):
    line = "tide " * 2000 + "ebb"
    source = f"<!doctype html>\n<h1>Kelp</h1>\n<p>{line}<!-- \x01 -->"
    view.show(source)
    browser.click(pane)
    browser.press(CONTROL, "a")
    assert browser.copy() == {"#text": f"Kelp\n\n{line}", "#source": source}[pane]


# ---- Around the panes ----


@pytest.mark.needs("docx")
@pytest.mark.parametrize("size", [PHONE, PHONE[::-1]], ids=["upright", "on its side"])
def test_both_panes_have_room_on_a_phone(view, browser, size):
    view.show(REPORT, "--quote", "Call on channel", name="the-harbour-report-" * 3, size=size)
    window = {"left": 0, "top": 0, "right": size[0], "bottom": size[1]}
    for pane in "#text", "#source":
        box = browser.box(pane)
        assert lies_in(box, window) and box["width"] > 300 and box["height"] > 180
        assert view.lit(pane) == ["Call on channel"]
    for control in "#where", "#stepper", "#part", "#wrap", "#show-outline", "#status":
        assert lies_in(browser.box(control), window), control

    browser.click("#show-outline")
    browser.click("#outline button:nth-child(2)")
    assert view.lit("#text") == ["Fees"] and browser.box("nav")["width"] == 0


def test_punctuation_ends_right_to_left_words_on_the_left(view, browser):
    page = "<!doctype html><h1>מה חדש?</h1>\n<p>הנמל סגור היום!</p>\n<h2>The port</h2>"
    view.show(page, "--quote", "הנמל פתוח היום!", "--max-errors=4")
    for selector, words, sign in [
        ("#text", "היום", "!"),
        ("#source", "חדש", "?"),
        ("#asked", "היום", "!"),
        ("#headings", "חדש", "?"),
        ("#outline", "חדש", "?"),
    ]:
        sign_box, words_box = (browser.box_of_words(selector, one) for one in (words + sign, words))
        assert sign_box["left"] < words_box["left"] and sign_box["width"] < words_box["width"] + 12
    assert browser.box_of_words("#text", "הנמל")["right"] > browser.box("#text")["right"] - 40
    assert browser.box_of_words("#text", "The")["left"] < browser.box("#text")["left"] + 40


def test_the_page_keeps_the_folder_to_itself_and_dims_what_is_not_main(view, browser):
    prose = "<p>The crew sounded every berth twice, and found silt along the north quay." * 6
    page = f"<!doctype html><nav><a href=/>Home</a></nav><main>{prose}</main>"
    view.show(page, name="secret/a.html")
    assert "secret" not in view.path.read_text()
    browser.click("#dim")
    assert view.lit("#text", "dimmed") == ["Home"]


def test_warnings_are_shown_if_there_are_any(view, browser):
    view.show("<p>Now 25")
    assert browser.box("#warnings")["height"] == 0
    view.show("<p>Now <del>20</del> 25")
    assert lies_in(browser.box_of_words("#warnings", "struck out"), browser.box("#warnings"))


@pytest.fixture
def server():
    """A server of the test's own, which notes the paths that it is asked for."""
    asked = []

    class Handler(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_error(404)

    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Handler) as running:
        threading.Thread(target=running.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{running.server_port}", asked
        running.shutdown()


def test_nothing_in_the_document_runs_or_loads(view, browser, server):
    address, asked = server
    source = f"""<!doctype html></script><script>window.ran = 1</script>
        <img src="{address}/image" onerror="window.ran = 1"><iframe src="{address}/frame"></iframe>
        <link rel=stylesheet href="{address}/style"><h1>&lt;img src="{address}/heading"></h1>"""
    view.show(source, "--quote", "<IMG src")
    assert browser.text("#source") == source
    assert browser.texts("img, iframe, link") == []
    assert (browser.run("return window.ran"), asked, browser.complaints()) == (None, [], [])

    # The policy would stop it even if the page did put it in an element.
    load = """new Image().src = arguments[0];
        return new Promise((take) => {
          addEventListener("securitypolicyviolation", (event) => take(event.effectiveDirective));
        })"""
    assert (browser.run(load, f"{address}/direct"), asked) == ("img-src", [])
    browser.complaints()

    # The server does note a request, so the checks above can fail.
    with pytest.raises(urllib.error.HTTPError):
        urllib.request.build_opener(urllib.request.ProxyHandler({})).open(f"{address}/direct")
    assert asked == ["/direct"]
