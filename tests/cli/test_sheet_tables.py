"""The tables on a sheet, their headers, and what a sheet hides, in XLSX and ODS alike."""

import pytest
from conftest import zipped
from ooxml import workbook
from sheets import sheet

pytestmark = pytest.mark.needs("xlsx", "ods")


@pytest.fixture(params=["xlsx", "ods"])
def write(verbatim, request):
    def written(drawing, **more):
        return verbatim.write(f"a.{request.param}", sheet(request.param, drawing, **more))

    return written


def tables_in(verbatim, name):
    """Each as its rows, with `#` before those of its header. Loose lines are in brackets."""
    found = []
    for table in verbatim("observe", name, "--table", "--json").records:
        rows = [
            "#" * row[0]["header"] + " ".join(cell["text"] for cell in row) for row in table["rows"]
        ]
        found.append(f"({'/'.join(rows)})" if table["layout"] else "/".join(rows))
    return found


HEADERS = {
    "labels": ("Berth|Fee\nnorth|35", ["#Berth Fee/north 35"]),
    "only text": ("Berth|Keeper\nnorth|Ada", ["#Berth Keeper/north Ada"]),
    "a title set apart": ("Dues\n\nBerth|Fee\nnorth|35", ["(Dues)", "#Berth Fee/north 35"]),
    "titles right above": ("Dues\n2025\nBerth|Fee\nnorth|35", ["#Dues/#2025/#Berth Fee/north 35"]),
    "a title with a date": (
        "Dues|||May\nBerth|Day|Week|Year\nnorth|5|30|900",
        ["Dues May", "#Berth Day Week Year/north 5 30 900"],
    ),
    "fields above": (
        "Port:|Vik\nClerk:|Ada\nBerth|Day|Week\nnorth|5|30",
        ["Port: Vik/Clerk: Ada", "#Berth Day Week/north 5 30"],
    ),
    "a line above a gap": (
        "Dues|May\n\nBerth|Fee\nnorth|35",
        ["Dues May", "#Berth Fee/north 35"],
    ),
    "years": ("Berth|2025|2026\nnorth|35|36", ["#Berth 2025 2026/north 35 36"]),
    "old years and an empty corner": ("|1950|1975\nnorth|35|36", ["#1950 1975/north 35 36"]),
    "one year": ("Berth|2025\nnorth|35\nsouth|40", ["#Berth 2025/north 35/south 40"]),
    "years of accounts": (
        "Berth|2024/25|2025/26\nnorth|35|36",
        ["#Berth 2024/25 2025/26/north 35 36"],
    ),
    "ranges": ("Port|0-14|15-64\nVik|35|36", ["#Port 0-14 15-64/Vik 35 36"]),
    "numbered columns": ("*Deck|*1|*2|*3\nfore|9|4|7", ["#Deck 1 2 3/fore 9 4 7"]),
    "two rows, merged": (
        "Berth|Fee|<\n^|Day|Week\nnorth|5|30",
        ["#Berth Fee/#Day Week/north 5 30"],
    ),
    "two rows, not merged": (
        "|Day||Week\nBerth|2025|2026|2025|2026\nnorth|5|6|30|31",
        ["#Day Week/#Berth 2025 2026 2025 2026/north 5 6 30 31"],
    ),
    "a row of units": (
        "Berth|Fee|Depth\n|NOK|m\nnorth|35|6",
        ["#Berth Fee Depth/#NOK m/north 35 6"],
    ),
    "two rows, over text": (
        "|Day||Night\nBerth|Keeper|Mate|Keeper|Mate\nnorth|Ada|Bo|Cy|Di",
        ["#Day Night/#Berth Keeper Mate Keeper Mate/north Ada Bo Cy Di"],
    ),
    "a gap below it": ("Berth|Fee\n\nnorth|35\nsouth|40", ["#Berth Fee/north 35/south 40"]),
    "one column": ("Fee\n35\n40", ["#Fee/35/40"]),
    "two years far apart": ("Berth|1990|2024\nnorth|35|36", ["#Berth 1990 2024/north 35 36"]),
    "years at uneven steps": (
        "Berth|1990|2000|2015|2019\nnorth|35|36|37|38",
        ["#Berth 1990 2000 2015 2019/north 35 36 37 38"],
    ),
    "far years that start again": (
        "Berth|2024|1990|2024|1990\nnorth|35|36|37|38",
        ["#Berth 2024 1990 2024 1990/north 35 36 37 38"],
    ),
    "years with notes": (
        "Berth|2023 (1)|2024*|2024/25†\nnorth|35|36|37",
        ["#Berth 2023 (1) 2024* 2024/25†/north 35 36 37"],
    ),
    "bands": ("Firms|<10|10-49|50+\nnorth|35|36|37", ["#Firms <10 10-49 50+/north 35 36 37"]),
    "thousands": ("Berth|£000|$'000\nnorth|35|36", ["#Berth £000 $'000/north 35 36"]),
    "thousands and an empty corner": ("|£000|£000\nnorth|35|36", ["#£000 £000/north 35 36"]),
    "a title with a date, over three columns": (
        "Dues||As of 3 May 2024\nBerth|Day|Week\nnorth|5|30",
        ["Dues As of 3 May 2024", "#Berth Day Week/north 5 30"],
    ),
    "a title with a date, over two": (
        "Dues|As of 3 May 2024\nBerth|Fee\nnorth|35",
        ["Dues As of 3 May 2024", "#Berth Fee/north 35"],
    ),
    "a title with a date in its own cell": (
        "Dues|Printed|2024-05-03\nBerth|Day|Week\nnorth|5|30",
        ["Dues Printed 2024-05-03", "#Berth Day Week/north 5 30"],
    ),
    "a title at each end": (
        "Dues||Draft\nBerth|Day|Week\nnorth|5|30",
        ["Dues Draft", "#Berth Day Week/north 5 30"],
    ),
    "a date in a name": (
        "Berth|Fee at 3 May 2024\nnorth|TBD\nsouth|40",
        ["#Berth Fee at 3 May 2024/north TBD/south 40"],
    ),
    "none: round amounts": ("rent|1950|2000\nfuel|35|40", ["rent 1950 2000/fuel 35 40"]),
    "none: bounds": ("north|<5|<5\nsouth|35|40", ["north <5 <5/south 35 40"]),
    "none: figures": ("north|35\nsouth|40", ["north 35/south 40"]),
    "none: a column of years": ("Skua|2019\nTern|2021", ["Skua 2019/Tern 2021"]),
    "none: amounts like years": ("rent|2000|2000\nfuel|35|40", ["rent 2000 2000/fuel 35 40"]),
    "none: a form": ("*Name|Skua\n*Port|Vik", ["Name Skua/Port Vik"]),
    "none: notes": ("Read this\nand this", ["(Read this/and this)"]),
}

CUTS = {
    "below": (
        "Berth|Fee\nnorth|35\n\nBoat|Metres\nSkua|14",
        ["#Berth Fee/north 35", "#Boat Metres/Skua 14"],
    ),
    "below a title, with no gap": (
        "Berth|Fee\nnorth|35\nBoats\nBoat|Metres\nSkua|14",
        ["#Berth Fee/north 35", "#Boats/#Boat Metres/Skua 14"],
    ),
    "below, in bold, with no gap": (
        "Berth|Fee\nnorth|35\n*Boat|*Metres\nSkua|14",
        ["#Berth Fee/north 35", "#Boat Metres/Skua 14"],
    ),
    "below, of text": (
        "Berth|Fee\nnorth|35\n\nBoat|Owner\nSkua|Ada",
        ["#Berth Fee/north 35", "#Boat Owner/Skua Ada"],
    ),
    "below, with other columns and no header": (
        "Berth|Day|Week|Year\nnorth|5|30|900\n\nTax|25",
        ["#Berth Day Week Year/north 5 30 900", "Tax 25"],
    ),
    "notes": (
        "Berth|Fee\nnorth|35\n\nSource: the port",
        ["#Berth Fee/north 35", "(Source: the port)"],
    ),
    "beside": (
        "Berth|Fee||Boat|Metres\nnorth|35||Skua|14\nsouth|40||Tern|9",
        ["#Berth Fee/north 35/south 40", "#Boat Metres/Skua 14/Tern 9"],
    ),
    "beside, with titles": (
        "Dues|||Boats\nBerth|Fee||Boat|Metres\nnorth|35||Skua|14",
        ["#Dues/#Berth Fee/north 35", "#Boats/#Boat Metres/Skua 14"],
    ),
    "beside and lower": ("x|y\n1|2||u|v\n3|4||5|6", ["#x y/1 2/3 4", "#u v/5 6"]),
    "with no gap, written as the header is": (
        "Berth|Day|Week\nnorth|5|30\nBoat|Metres|Tonnes\nSkua|14|5",
        ["#Berth Day Week/north 5 30", "#Boat Metres Tonnes/Skua 14 5"],
    ),
    "with no gap, and the same names": (
        "Region|Q1|Q2\nNorth|5|30\nBoat|Q1|Q2\nSkua|14|5",
        ["#Region Q1 Q2/North 5 30", "#Boat Q1 Q2/Skua 14 5"],
    ),
    "with no gap, and wider": (
        "Berth|Fee\nNorth|35\nBoat|Metres|Tonnes\nSkua|14|5",
        ["#Berth Fee/North 35", "#Boat Metres Tonnes/Skua 14 5"],
    ),
    "with no gap, and years": (
        "Berth|Day|Week\nnorth|5|30\nBoat|2024|2025\nSkua|14|5",
        ["#Berth Day Week/north 5 30", "#Boat 2024 2025/Skua 14 5"],
    ),
    "years in bold": (
        "Berth|Day|Week\nnorth|5|30\n\n*Boat|*2010|*2020\nSkua|14|5",
        ["#Berth Day Week/north 5 30", "#Boat 2010 2020/Skua 14 5"],
    ),
    "in doubt: years or amounts": (
        "Berth|Day|Week\nNorth|5|30\n\nRent|2000|2010\nFuel|14|5",
        ["#Berth Day Week/North 5 30", "Rent 2000 2010/Fuel 14 5"],
    ),
    "in doubt: a row in bold": (
        "Berth|Day|Week\nnorth|5|30\n*Inner|*1995|*2000\nsouth|6|31",
        ["#Berth Day Week/north 5 30", "Inner 1995 2000/south 6 31"],
    ),
    "in doubt: names or words": (
        "*Plan|*Basic|*Pro\nPrice|5|30\n\nSupport|Email|Phone\nUsers|1|5",
        ["#Plan Basic Pro/Price 5 30", "Support Email Phone/Users 1 5"],
    ),
    "in doubt: text set well apart": (
        "Name|Town\nAda|Vik\n\n\nCy|Moss\nDi|Oslo",
        ["#Name Town/Ada Vik", "Cy Moss/Di Oslo"],
    ),
    "none: words among figures": (
        "Plan|Basic|Pro\nPrice|5|30\nSupport|Email|Phone\nUsers|1|5",
        ["#Plan Basic Pro/Price 5 30/Support Email Phone/Users 1 5"],
    ),
    "none: words for values": (
        "Berth|Day|Week\nnorth|5|30\n\npontoon|TBD|on request\nsouth|6|31",
        ["#Berth Day Week/north 5 30/pontoon TBD on request/south 6 31"],
    ),
    "none: words for values, in capitals": (
        "Berth|Day|Week\nNorth|5|30\nInner\nPontoon|Free|N/A\nSouth|6|31",
        ["#Berth Day Week/North 5 30/Inner/Pontoon Free N/A/South 6 31"],
    ),
    "none: words in lower case": (
        "Berth|Day|Week\nnorth|5|30\n\nPontoon|ask us|let\nsouth|6|31",
        ["#Berth Day Week/north 5 30/Pontoon ask us let/south 6 31"],
    ),
    "none: bounds": (
        "Berth|Day|Week\nnorth|5|30\n\npontoon|<5|<10\nsouth|6|31",
        ["#Berth Day Week/north 5 30/pontoon <5 <10/south 6 31"],
    ),
    "none: amounts like years": (
        "Berth|Day|Week\nnorth|5|30\n\npontoon|2000|2010\njetty|1500|1600",
        ["#Berth Day Week/north 5 30/pontoon 2000 2010/jetty 1500 1600"],
    ),
    "none: a total in bold": (
        "Berth|Day|Week\nnorth|5|30\n*Total|*1995|*2000\nsouth|6|31",
        ["#Berth Day Week/north 5 30/Total 1995 2000/south 6 31"],
    ),
    "none: a total after a gap": (
        "Berth|Day|Week\nnorth|5|30\n\n*Total|*1995|*2000\nsouth|6|31",
        ["#Berth Day Week/north 5 30/Total 1995 2000/south 6 31"],
    ),
    "none: sections of text": (
        "Name|Town\nDeck\nAda|Vik\n\nEngine\nCy|Moss\nDi|Oslo",
        ["#Name Town/Deck/Ada Vik/Engine/Cy Moss/Di Oslo"],
    ),
    "none: a status beyond a space": (
        "Berth|Fee||Status|Days\nnorth|35||late|9\nsouth|40||paid|0",
        ["#Berth Fee Status Days/north 35 late 9/south 40 paid 0"],
    ),
    "none: the same words again beyond a space": (
        "Berth|Fee||Keeper|Days\nnorth|35||Ada|9\nsouth|40||Bo|0\neast|45||Ada|2",
        ["#Berth Fee Keeper Days/north 35 Ada 9/south 40 Bo 0/east 45 Ada 2"],
    ),
    "beside, with the same words again": (
        "Income|Sum||Cost|Sum\ndues|35||tar|9\nrent|40||tar|3",
        ["#Income Sum/dues 35/rent 40", "#Cost Sum/tar 9/tar 3"],
    ),
    "none: sections": (
        "Berth|Fee\nnorth|35\n\nInner\nsouth|40\n\nTotal|75\n\n|80",
        ["#Berth Fee/north 35/Inner/south 40/Total 75/80"],
    ),
    "none: a gap in a list": (
        "Boat|Owner\nSkua|Ada\n\nTern|Bo\nAuk|Cy",
        ["#Boat Owner/Skua Ada/Tern Bo/Auk Cy"],
    ),
    "none: a wide gap in a wide table": (
        "Berth|Day|Week|Year\nnorth|5|30|900\n\n\n\n\nsouth|6|31|950",
        ["#Berth Day Week Year/north 5 30 900/south 6 31 950"],
    ),
    "none: missing values": (
        "Berth|Day|Week\nnorth|5|30\n\neast|closed|closed\nsouth|6|31",
        ["#Berth Day Week/north 5 30/east closed closed/south 6 31"],
    ),
    "none: spacing columns": (
        "Berth||Day|Week||Day|Week\nnorth||5|30||6|31",
        ["#Berth Day Week Day Week/north 5 30 6 31"],
    ),
}


@pytest.mark.parametrize(("drawing", "tables"), HEADERS.values(), ids=HEADERS)
def test_the_header_is_the_one_that_a_reader_sees(verbatim, write, drawing, tables):
    assert tables_in(verbatim, write(drawing)) == tables


@pytest.mark.parametrize(("drawing", "tables"), CUTS.values(), ids=CUTS)
def test_a_sheet_is_cut_only_between_tables(verbatim, write, drawing, tables):
    assert tables_in(verbatim, write(drawing)) == tables


def test_a_line_parts_tables_below_each_other_and_a_paragraph_those_beside(verbatim, write):
    below = write(CUTS["below"][0])
    assert verbatim("text", below).text == "Fees\n\nBerth\tFee\nnorth\t35\nBoat\tMetres\nSkua\t14\n"
    beside = write(CUTS["beside and lower"][0])
    assert verbatim("text", beside).text == "Fees\n\nx\ty\n1\t2\n3\t4\n\nu\tv\n5\t6\n"


def test_a_sign_in_a_cell_of_its_own_stays_with_its_figure(verbatim, write):
    name = write("Item||2025|<||2026|<\nFees||$|199||$|180\nRent|||35|||40")
    assert verbatim("cite", name, "Fees $199 $180").record["place"] == "Fees!A2"
    assert tables_in(verbatim, name) == ["#Item 2025 2026/Fees $199 $180/Rent 35 40"]


@pytest.mark.parametrize(
    ("code", "values", "header"),
    [
        (r"0\A", (2023, 2024), "#2023A 2024A"),
        (r"\F\Y0", (2023, 2024), "#FY2023 FY2024"),
        (r"\Q0", (1, 2, 3), "#Q1 Q2 Q3"),
        (r"0\ \k\g", (2023, 2024), "2023 kg 2024 kg"),
    ],
)
def test_a_format_may_make_names_of_numbers(verbatim, code, values, header):
    first = "".join(f'<c s="1"><v>{value}</v></c>' for value in values)
    rows = f"<row>{first}</row><row>{'<c><v>35</v></c>' * len(values)}</row>"
    styles = (
        f'<numFmts><numFmt numFmtId="164" formatCode="{code}"/></numFmts>'
        '<cellXfs><xf/><xf numFmtId="164"/></cellXfs>'
    )
    name = verbatim.write("a.xlsx", zipped(workbook(rows, styles=("styleSheet", styles))))
    assert tables_in(verbatim, name)[0].split("/")[0] == header


def test_a_filter_states_its_header(verbatim, write):
    assert tables_in(verbatim, write("10|50\n3|4", filtered="A1")) == ["#10 50/3 4"]


@pytest.mark.parametrize("title", ["Dues\n", "Dues|<\n", "|Dues\n", "Dues\n\n"])
def test_markdown_does_not_take_a_title_for_the_header(verbatim, write, title):
    assert verbatim("markdown", write(f"{title}Berth|Fee\nnorth|35")).text == (
        "# Fees\n\nDues\n\n| Berth | Fee |\n| --- | --- |\n| north | 35 |\n"
    )


def test_each_chunk_has_the_whole_header_of_its_own_table(verbatim, write):
    first = "Berth|Fee|<\n^|Day|Week\n" + "north|5|30\n" * 20
    name = write(first + "\nBoats\nBoat|Metres" + "\nSkua|14" * 20)
    chunks = verbatim("chunk", name, "--max-chars", "80", "--markdown").records
    assert chunks[1]["tableHeader"] == "Berth\tFee\n\tDay\tWeek"
    assert chunks[1]["markdown"].splitlines()[:4] == [
        "| Berth | Fee | |",
        "| --- | --- | --- |",
        "| | Day | Week |",
        "| north | 5 | 30 |",
    ]
    assert chunks[-1]["tableHeader"] == "Boats\nBoat\tMetres"
    assert chunks[-1]["markdown"].startswith("| Boat | Metres |\n")


def test_a_long_title_leaves_room_for_the_names_of_the_columns(verbatim, write):
    name = write("word " * 300 + "\nBerth|Fee" + "\nnorth|35" * 400)
    assert verbatim("chunk", name).records[-1]["tableHeader"] == "Berth\tFee"


DUES = "Berth|Code|Fee\nnorth|alpha|35\neast|beta|99\nsouth|gamma|40"


@pytest.mark.parametrize(
    ("hiding", "quote", "place", "main"),
    [
        ({"is_hidden": True}, "east", "Fees!A3, hidden sheet", []),
        (
            {"hidden_rows": [3]},
            "east",
            "Fees!A3, hidden row",
            ["| Berth | Code | Fee |", "| north | alpha | 35 |", "| south | gamma | 40 |"],
        ),
        (
            {"hidden_columns": "B"},
            "beta",
            "Fees!B3, hidden column",
            ["| Berth | Fee |", "| north | 35 |", "| east | 99 |", "| south | 40 |"],
        ),
    ],
)
def test_what_is_hidden_is_marked_and_is_not_main(verbatim, write, hiding, quote, place, main):
    name = write(DUES, **hiding)
    verbatim("ingest", name)
    for command in (["cite", name, quote], ["search", quote, "--json"]):
        assert verbatim(*command).record["hidden"] is True
    (item,) = verbatim("observe", name, "--find", quote, "--json").records
    assert (item["place"], item["hidden"]) == (place, True)
    lines = verbatim("markdown", name, "--main").text.splitlines()
    assert [line for line in lines if line[2:3].isalpha() and line != "# Fees"] == main
    assert not any("hidden" in chunk for chunk in verbatim("chunk", name, "--main").records)


def test_a_row_reads_as_it_is_seen_across_a_hidden_column(verbatim, write):
    name = write(DUES, hidden_rows=[3], hidden_columns="B")
    assert "hidden" not in verbatim("cite", name, "south 40").record
    assert verbatim("cite", name, "40").record["place"] == "Fees!C4"


def test_a_merged_cell_is_seen_if_any_of_it_is(verbatim, write):
    name = write("wide|<|tall\nnorth|35|^", hidden_rows=[1], hidden_columns="A")
    assert verbatim("cite", name, "tall").record["place"] == "Fees!C1"
    assert "hidden" not in verbatim("cite", write("wide|<", hidden_columns="A"), "wide").record


def test_a_hidden_row_is_no_header(verbatim, write):
    name = write("key|amount\nBerth|Fee\nnorth|35", hidden_rows=[1])
    assert tables_in(verbatim, name) == ["key amount", "#Berth Fee/north 35"]
