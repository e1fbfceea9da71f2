"""The numbers of a Word document's lists and notes."""

import pytest
from word import field, paragraph, read, run, style, text_of, value

pytestmark = pytest.mark.needs("docx")

RAISED = value("vertAlign", "superscript")


def level(depth, pattern, kind="decimal", start=1, more=""):
    kind = kind if kind.startswith("<") else value("numFmt", kind)
    content = value("start", start) + kind + more + value("lvlText", pattern)
    return f'<w:lvl w:ilvl="{depth}">{content}</w:lvl>'


def definition(number, content, overrides=""):
    """With a list of the same number."""
    abstract = f'<w:abstractNum w:abstractNumId="{number}">{content}</w:abstractNum>'
    return abstract + numbered_list(number, number, overrides)


def numbered_list(number, defined_by, overrides=""):
    return f'<w:num w:numId="{number}">{value("abstractNumId", defined_by)}{overrides}</w:num>'


def item(depth=0, number=1, more=""):
    return paragraph(
        "x", f"<w:numPr>{value('ilvl', depth)}{value('numId', number)}</w:numPr>{more}"
    )


def labels(verbatim, body, numbering, **more):
    lines = text_of(verbatim, body, numbering=numbering, **more).splitlines()
    return [line.removesuffix("x").strip() for line in lines if line]


def custom(sample):
    return (
        '<mc:AlternateContent><mc:Choice Requires="w14">'
        f'<w:numFmt w:val="custom" w:format="{sample}"/></mc:Choice>'
        f"<mc:Fallback>{value('numFmt', 'decimal')}</mc:Fallback></mc:AlternateContent>"
    )


NUMERALS = {
    custom("0001, 0002, 0003, ..."): {1: "0001", 12345: "12345"},
    custom("001, 002, 003, ..."): {42: "042"},
    custom("α, β, γ, ..."): {2: "β"},
    "decimalZero": {0: "00", 7: "07", 10: "10"},
    "lowerLetter": {26: "z", 28: "bb"},
    "hex": {255: "FF"},
    "ordinal": {12: "12th", 22: "22nd"},
    "cardinalText": {21: "Twenty-one", 105: "One hundred five"},
    "ordinalText": {12: "Twelfth", 100: "One hundredth"},
    "chicago": {2: "†", 5: "**"},
    "chineseCounting": {10: "十", 21: "二十一", 101: "一○一"},
    "chineseCountingThousand": {11: "十一", 101: "一百零一", 110: "一百一十"},
    "chineseLegalSimplified": {2: "贰", 12: "壹拾贰"},
    "ideographLegalTraditional": {3: "參"},
    "ideographDigital": {10: "一〇"},
    "ideographTraditional": {3: "丙"},
    "ideographZodiacTraditional": {11: "甲戌"},
    "japaneseCounting": {101: "百一", 1200: "千二百"},
    "japaneseLegal": {2: "弐"},
    "aiueo": {2: "ｲ"},
    "aiueoFullWidth": {2: "イ"},
    "irohaFullWidth": {2: "ロ"},
    "koreanCounting": {11: "십일"},
    "koreanDigital": {10: "일영"},
    "koreanLegal": {21: "스물하나"},
    "ganada": {2: "나"},
    "decimalEnclosedParen": {2: "⑵"},
    "hebrew1": {11: "יא", 15: "טו"},
    "arabicAbjad": {3: "ج"},
    "hindiCounting": {2: "दो"},
    "thaiCounting": {21: "ยี่สิบเอ็ด"},
    "thaiNumbers": {10: "๑๐"},
    "vietnameseCounting": {11: "mười một", 25: "hai mươi lăm"},
}


@pytest.mark.parametrize(("kind", "numerals"), NUMERALS.items())
def test_each_format_has_its_numerals(verbatim, kind, numerals):
    numbering = "".join(definition(n + 1, level(0, "%1", kind, start=n)) for n in numerals)
    body = "".join(item(number=n + 1) for n in numerals)
    assert labels(verbatim, body, numbering) == list(numerals.values())


def test_numbers_are_not_spelled_in_english_in_another_language(verbatim):
    body = item(more=f"<w:rPr>{value('lang', 'de-DE')}</w:rPr>")
    assert labels(verbatim, body, definition(1, level(0, "%1", "ordinalText"))) == ["1"]


@pytest.mark.parametrize(
    ("restart", "shown"),
    [("", "a a a"), (value("lvlRestart", 1), "a b a"), (value("lvlRestart", 0), "a b c")],
)
def test_a_level_restarts_after_those_that_it_names(verbatim, restart, shown):
    levels = level(0, "%1") + level(1, "%2") + level(2, "%3", "lowerLetter", more=restart)
    body = "".join(map(item, [0, 1, 2, 1, 2, 0, 2]))
    found = labels(verbatim, body, definition(1, levels))
    assert [label for label in found if label.isalpha()] == shown.split()


def test_lists_of_one_definition_count_on_unless_they_restart(verbatim):
    restart = f'<w:lvlOverride w:ilvl="0">{value("startOverride", 7)}</w:lvlOverride>'
    lettered = f'<w:lvlOverride w:ilvl="0">{level(0, "%1", "upperLetter")}</w:lvlOverride>'
    numbering = definition(1, level(0, "%1"))
    numbering += numbered_list(2, 1, lettered) + numbered_list(3, 1, restart)
    body = "".join(item(number=number) for number in [1, 2, 3, 3])
    assert labels(verbatim, body, numbering) == ["1", "B", "7", "8"]


def test_legal_numbering_is_in_digits(verbatim):
    levels = level(0, "%1", "upperRoman", 4) + level(1, "%1.%2", "decimalZero", more="<w:isLgl/>")
    assert labels(verbatim, item(0) + item(1), definition(1, levels)) == ["IV", "4.01"]


def test_a_definition_may_be_that_of_a_numbering_style(verbatim):
    numbering = definition(1, value("numStyleLink", "S")) + definition(2, level(0, "§%1"))
    styles = style("numbering", "S", f"<w:pPr><w:numPr>{value('numId', 2)}</w:numPr></w:pPr>")
    assert labels(verbatim, item() + item(number=2), numbering, styles=styles) == ["§1", "§2"]


def test_a_style_has_the_level_that_names_it(verbatim):
    listed = f"<w:pPr><w:numPr>{value('ilvl', 0)}{value('numId', 1)}</w:numPr></w:pPr>"
    levels = level(0, "%1") + level(1, "%1.%2", more=value("pStyle", "S"))
    body = item() + paragraph("x", value("pStyle", "S"))
    styles = style("paragraph", "S", listed)
    assert labels(verbatim, body, definition(1, levels), styles=styles) == ["1", "1.1"]


@pytest.mark.parametrize(
    ("properties", "label"),
    [("<w:vanish/>", ""), (value("color", "FFFFFF"), ""), ('<w:rFonts w:ascii="Symbol"/>', "α)")],
)
def test_a_number_has_the_formatting_of_its_level(verbatim, properties, label):
    numbering = definition(1, level(0, "%1)", "lowerLetter", more=f"<w:rPr>{properties}</w:rPr>"))
    assert labels(verbatim, item(), numbering) == [label]
    assert "1." not in read(verbatim, item(), "markdown", numbering=numbering).text


# ---- Notes ----

NOTES = "".join(f'<w:footnote w:id="{n}">{paragraph("note")}</w:footnote>' for n in range(4))


def reference(number, properties="", attributes="", after=""):
    mark = f'<w:footnoteReference w:id="{number}" {attributes}/>'
    return f"<w:r><w:rPr>{properties}</w:rPr>{mark}{after}</w:r>"


def rules(content):
    return f"<w:footnotePr>{content}</w:footnotePr>" if content else ""


@pytest.mark.parametrize(
    ("of_document", "first", "second", "markers"),
    [
        ("", value("numFmt", "lowerRoman"), "", "[i][ii] [3][4]"),
        (value("numFmt", "upperLetter"), value("numFmt", "decimal"), "", "[1][2] [C][D]"),
        (value("numRestart", "eachSect"), "", "", "[1][2] [1][2]"),
        ("", value("numStart", 5), value("numRestart", "eachSect"), "[5][6] [1][2]"),
        (value("numRestart", "eachPage"), "", "", "[1][2] [1][1]"),
    ],
)
def test_each_section_numbers_its_notes(verbatim, of_document, first, second, markers):
    body = paragraph(reference(0) + reference(1), f"<w:sectPr>{rules(first)}</w:sectPr>")
    body += paragraph(reference(2) + "<w:r><w:lastRenderedPageBreak/></w:r>" + reference(3))
    body += f"<w:sectPr>{rules(second)}</w:sectPr>"
    text = text_of(verbatim, body, footnotes=NOTES, settings=rules(of_document))
    assert text.split()[:2] == markers.split()


OWN_MARK = 'w:customMarkFollows="1"'


def link(content, anchor="_ftn1"):
    return f'<w:hyperlink w:anchor="{anchor}">{content}</w:hyperlink>'


@pytest.mark.parametrize(
    "marker",
    [
        reference(0, RAISED),
        reference(0, "", OWN_MARK, "<w:t>1</w:t>"),
        reference(0, RAISED, OWN_MARK, "<w:t>1</w:t>"),
        reference(0, RAISED, OWN_MARK) + run("1", RAISED),
        field("NOTEREF _Ref1", "1"),
        field(r"NOTEREF _Ref1 \f", "1", RAISED),
        link(run("1")),
        link(run("1", RAISED)),
    ],
)
def test_a_marker_is_no_part_of_the_number_before_it(verbatim, marker):
    text = text_of(verbatim, paragraph(run("In 2024") + marker + run(" it rose")), footnotes=NOTES)
    assert text.splitlines()[0] == "In 2024[1] it rose"
    assert verbatim("cite", "a.docx", "In 2024 it rose").records


@pytest.mark.parametrize(
    ("after", "text"),
    [
        (link(run("40"), "_Ref1"), "1040"),
        (link(run("2"), "_Toc1"), "102"),
        (link(run("4", RAISED), "a") + run("-", RAISED) + link(run("6", RAISED), "b"), "10[4-6]"),
    ],
)
def test_a_link_is_a_marker_only_if_it_is_raised_or_leads_to_a_note(verbatim, after, text):
    assert text_of(verbatim, paragraph(run("10") + after)).strip() == text


def test_a_number_in_a_sentence_is_no_marker(verbatim):
    body = paragraph(run("See note ") + field("NOTEREF _Ref1", "1") + run(" and ") + link(run("2")))
    assert text_of(verbatim, body) == "See note 1 and 2"


def test_a_note_is_hidden_with_its_marker(verbatim):
    body = paragraph(run("Fee") + reference(0, "<w:vanish/>"))
    assert text_of(verbatim, body, footnotes=NOTES) == "Fee"
