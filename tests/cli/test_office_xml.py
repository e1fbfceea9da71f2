"""The XML of an office file's parts: namespaces, the forms of tags, and what is not well-formed."""

import pytest
from conftest import zipped
from word import NAMESPACES, TRANSITIONAL, document, members, paragraph, run

pytestmark = pytest.mark.needs("docx")

WORD = f"{TRANSITIONAL}/wordprocessingml/2006/main"
A, B, C = run("a"), run("b"), run("c")
MANY_NAMES = "".join(f"<w:n{number}/>" for number in range(300))

TEXTS = {
    "a prefix means something else within an element": (
        f'{A}<w:x xmlns:w="urn:other">{B}</w:x>{C}',
        "ac",
    ),
    "a prefix stops meaning Word after an element": (
        f'<w:r xmlns:a="{WORD}"><a:t>a</a:t></w:r><w:r><a:t>b</a:t></w:r>',
        "a",
    ),
    "a default namespace ends with its element": (
        f'<r xmlns="{WORD}"><t>a</t></r><r><t>b</t></r>',
        "a",
    ),
    "an attribute has another prefix for Word": (
        run("a", f'<w:vanish xmlns:o="{WORD}" o:val="0"/>') + B,
        "ab",
    ),
    "an attribute has Word's prefix for something else": (
        run("a", f'<o:vanish xmlns:o="{WORD}" xmlns:w="urn:other" w:val="0"/>') + B,
        "b",
    ),
    "long names end alike": ("<w:r><w:t>a</w:t><w:noBreakHyphen/><w:xxBreakHyphen/></w:r>", "a-"),
    "a part has very many names": (A + MANY_NAMES + B + MANY_NAMES + C, "abc"),
    "a value has the end of a tag": (run("a", '<w:vanish w:x="/>" w:val="0"/>'), "a"),
    "a value in single quotes has double ones": (run("a", "<w:vanish x='\">' w:val='0'/>"), "a"),
    "a value has a reference": (run("a", '<w:vanish w:val="&#48;"/>'), "a"),
    "tags have white space": ("<w:r\n><w:t\t>a</w:t\n></w:r >", "a"),
    "a text has references and CDATA": (run("a&amp;<![CDATA[&amp;]]>b"), "a&&amp;b"),
}


@pytest.mark.parametrize(("runs", "text"), TEXTS.values(), ids=TEXTS)
def test_namespaces_and_not_spellings_decide_what_is_read(verbatim, runs, text):
    name = verbatim.write("a.docx", document(paragraph(runs)))
    assert verbatim("text", name).text == text + "\n"


@pytest.mark.parametrize(
    ("ending", "cause"),
    [
        ("<w:p></w:r>", "this end tag does not match"),
        ("<w:p></w:pPr>", "this end tag does not match"),
        ("<w:bookmarkStart></w:lookmarkStart>", "this end tag does not match"),
        ("<w:p <w:r>", "this tag is not closed"),
        ('<x:p xmlns:x="urn:other"><x:r/></x:p><x:r/>', "the prefix of this element is not"),
        ("<w:p>&nbsp;</w:p>", "this reference is not defined"),
        ("<", "it ends before its root element does"),
        ("</w:body></w:document><w:p/>", "it has a second root element"),
        ("</w:body></w:document>text", "it has text outside its root element"),
    ],
)
def test_a_part_that_is_not_well_formed_is_declined_with_the_cause(verbatim, ending, cause):
    xml = f"<w:document {NAMESPACES}><w:body>{paragraph('Sound')}{ending}"
    name = verbatim.write("a.docx", zipped(members("") | {"word/document.xml": xml}))
    result = verbatim("text", name, code=None)
    assert (result.code != 0, result.text) == (True, "")
    assert "word/document.xml is not well-formed XML" in result.stderr
    assert cause in result.stderr
