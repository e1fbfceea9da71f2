import pytest

FEED = """<?xml version="1.0" encoding="UTF-8"?>
<rss xmlns="urn:feed" xml:lang="en"><channel><item><title>One</title></item>
<title>R&amp;D <![CDATA[notes]]></title><?p >?><Item n='&lt;' m=">"/></channel></rss>"""


def observe(verbatim, *words):
    return verbatim("observe", verbatim.write("a.xml", FEED), "--json", *words).records


@pytest.mark.parametrize(
    ("xml", "text"),
    [
        ("<a> <b>1</b> <b/> <b>2</b> </a>", "1\n2"),
        ("<a><b>1</b><b>2</b>3</a>", "1 23"),
        ("<a>0<b><c>1</c><c>2</c></b>3</a>", "01\n23"),
        ("<a><b>1</b><![CDATA[ ]]><b>2</b></a>", "1\n2"),
        ("<a>1<!--x--><?y z?>2</a>", "12"),
        ("<a>&lt;&apos;&#233;&#x1F980;&#150;</a>", "<'é🦀"),
        ("\ufeff<é>\r\n1\r2</é>", "1 2"),
        ("<!DOCTYPE a SYSTEM 'b>[.dtd'><a>&c;</a>", "&c;"),
        ("<a/>", ""),
    ],
)
def test_text(verbatim, xml, text):
    assert verbatim("text", "-", "--name", "a.xml", stdin=xml).text == text + "\n"


def test_metadata(verbatim):
    assert {item["name"]: item["value"] for item in observe(verbatim, "--metadata")} == {
        "charset": "UTF-8",
        "root": "rss",
        "namespace": "urn:feed",
        "language": "en",
        "title": "R&D notes",
    }


@pytest.mark.parametrize(
    ("selector", "literals"),
    [
        ("xml-element=Item", ["<Item n='&lt;' m=\">\"/>"]),
        ("xml-element=ITEM", []),
        ("xml-attr=m", ['m=">"']),
        ("xml-path=/rss/channel/title/text()", ["R&amp;D ", "<![CDATA[notes]]>"]),
        ("xml-path=//*[@n='&lt;']/@n", ["n='&lt;'"]),
        ("xml-find=&amp;", ["&amp;"]),
        ("find=R&D notes", ["R&amp;D <![CDATA[notes"]),
    ],
)
def test_selector(verbatim, selector, literals):
    assert [item["literal"] for item in observe(verbatim, "--select", selector)] == literals


@pytest.mark.parametrize("selector", ["heading", "link", "page=1"])
def test_what_xml_has_no_notion_of_is_declined(verbatim, selector):
    name = verbatim.write("a.xml", FEED)
    result = verbatim("observe", name, "--select", selector, "--json", code=3)
    assert result.record["decline"]["code"] == "unsupported-selector"


def test_a_malformed_file_is_opaque_unless_its_format_is_chosen(verbatim):
    name = verbatim.write("a.xml", "<a>\n&nbsp;</a>")
    for options, code in [([], "opaque"), (["--as", "xml"], "malformed")]:
        decline = verbatim("describe", name, *options, code=3).record["decline"]
        assert decline["code"] == code
        assert "line 2, column 1: undefined entity" in decline["message"]


def test_entities_are_never_expanded(verbatim):
    entities = "".join(f'<!ENTITY e{n} "{f"&e{n - 1};" * 10}">' for n in range(1, 12))
    name = verbatim.write("a.xml", f'<!DOCTYPE a [<!ENTITY e0 "x">{entities}]><a>&e11;</a>')
    record = verbatim("describe", name, code=3).record
    assert record["document"]["format"] == "xml"
    assert record["decline"]["code"] == "doctype-internal-subset"


@pytest.mark.parametrize("selector", ["text", "metadata", "xml-tree"])
@pytest.mark.parametrize(
    ("limit", "enough"),
    [("document-bytes", 33), ("depth", 2), ("nodes", 3), ("attributes", 2), ("string-bytes", 7)],
)
def test_every_selector_meets_every_limit(verbatim, selector, limit, enough):
    name = verbatim.write("a.xml", "<a>text<b c='' d='1234567' /></a>")
    words = ["observe", name, "--select", selector, "--json", "--limit"]
    verbatim(*words, f"{limit}={enough}")
    assert verbatim(*words, f"{limit}={enough - 1}", code=3).record["decline"]["limit"] == limit


def test_a_token_longer_than_a_piece_is_read_whole(verbatim):
    name = verbatim.write("a.xml", f"<a><!--{'x' * 5_000_000}-->end</a>")
    assert verbatim("text", name).text == "end\n"
