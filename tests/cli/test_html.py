import pytest

pytestmark = pytest.mark.needs("html")


def observe(verbatim, html, *words):
    name = verbatim.write("a.html", html)
    return verbatim("observe", name, "--as", "html", "--json", *words).records


def column(records, field):
    return [record.get(field) for record in records]


@pytest.mark.parametrize(
    ("html", "text"),
    [
        ("a<br>b<br> <br>c</br>d", "a\nb\n\nc\nd"),
        ("<div>a</p>b</div>", "a\n\nb"),
        ("a</div>b</span>c", "abc"),
        ("a<button>b</button>c<select><option>d<option>e</select>", "a b c\nd\ne"),
        ("<td>a<td>b", "ab"),
        ("<table><td>a<td>b</tr><td>c</table>", "a\tb\nc"),
        ("<table><tr><td>a<td><td></tr><tr><td><td>b</table>", "a\n\tb"),
        ("<table><tr><td><p>a<p>b<td>c</table>", "a\n\nb\tc"),
        ("<pre>\n\n  a\u00a0b\t\n\n</pre>c", "  a b\n\nc"),
        ("a<pre> \n </pre>b", "a\n\nb"),
        ("<pre>a<br>b<div>c</div>d<table><tr><td>e<td>f</table></pre>", "a\nb\nc\nd\ne\tf"),
        ("<pre>a\rb\r\nc&#13;&#10;d\r&#10;e</pre>", "a\nb\nc\nd\n\ne"),
        ("<pre>a&#13;\nb</pre>", "a\nb"),
        ("<xmp><b>&amp;</b></xmp>", "<b>&amp;</b>"),
        ("<textarea><b>&amp;</b></textarea>", "<b>&</b>"),
        ("<script><!--<script></script>--></script>a", "a"),
        ("<template><p>a</template>b<datalist><option>c</datalist>", "b"),
        ("<svg><desc>a</desc><text>b</text><text><![CDATA[<c>]]></text></svg>", "b <c>"),
        ("<svg><style>a</style><p>b", "b"),
        ("<math><mi>x</mi><annotation>y</annotation></math>", "x"),
        ("<div>a</body></html>b</div>c</body></html>", "ab\nc"),
        ("<form>a<form>b</form>c", "ab\nc"),
        ("<form><table><td></form></table>a<form>b", "a\nb"),
        ("a\x01\u200b\ufeff\x7f\u0085b", "a\u200b b"),
        ("&#0;&#xD800;&#x110000;&#x80", "\ufffd\ufffd\ufffd€"),
    ],
)
def test_text(verbatim, html, text):
    assert verbatim("text", "-", "--as", "html", stdin=html).text == text + "\n"


@pytest.mark.parametrize(
    ("html", "elements"),
    [
        ("<p>a<div>b</div>", ["<p>a", "<div>b</div>"]),
        ("<dl><dt>a<dd>b</dl>", ["<dl><dt>a<dd>b</dl>", "<dt>a", "<dd>b"]),
        ("<h1>a</h2>b", ["<h1>a</h2>"]),
        ("<b><p>a</b>b</p>c", ["<b><p>a</b>b</p>", "<p>a</b>b</p>"]),
        ("<a>a<a>b", ["<a>a", "<a>b"]),
        ("<head><meta>a", ["<head><meta>", "<meta>"]),
        ("<div/>a", ["<div/>a"]),
        ("<?xml version='1.0'?><div/>a", ["<div/>"]),
        ("<svg><g/>a</svg>", ["<svg><g/>a</svg>", "<g/>"]),
        ("<script/>a</script>b", ["<script/>a</script>"]),
    ],
)
def test_recovery_gives_each_element_its_own_bytes(verbatim, html, elements):
    assert column(observe(verbatim, html, "--html-element"), "literal") == elements


@pytest.mark.parametrize(
    ("html", "code", "lost"),
    [
        ("<p>a<script>b", "unclosed-element", "<script>b"),
        ("<p>a<object>b", "unclosed-element", "<object>b"),
        ("<p>a<!--b", "unclosed-comment", "<!--b"),
        ("<p>a<i x='b>c", "unclosed-tag", "<i x='b>c"),
    ],
)
def test_text_that_may_be_lost_is_a_warning(verbatim, html, code, lost):
    result = verbatim("describe", verbatim.write("a.html", html))
    (warning,) = result.record["warnings"]
    assert warning["code"] == code
    assert html[warning["span"]["start"] : warning["span"]["end"]] == lost
    assert "a.html: warning" in result.stderr


def test_metadata(verbatim):
    html = """<html lang=nb><meta name=title content=Other><title> Tides\n&amp; kelp </title>
    <meta http-equiv=content-type content="text/html; charset=UTF-8">
    <meta property=og:type content=a>
    <link rel="alternate Canonical" href="/a?b&amp;c"><title>Second</title>"""
    assert [(item["name"], item["value"]) for item in observe(verbatim, html, "--metadata")] == [
        ("language", "nb"),
        ("meta:title", "Other"),
        ("title", "Tides & kelp"),
        ("charset", "UTF-8"),
        ("og:type", "a"),
        ("canonical", "/a?b&c"),
    ]


def test_headings_and_links_leave_out_what_is_not_text(verbatim):
    html = "<template><h1>a</h1><a href=a>a</a></template><h2>b</h2><a href=b><img></a>"
    assert column(observe(verbatim, html, "--heading"), "text") == ["b"]
    (link,) = observe(verbatim, html, "--link")
    assert (link["href"], link["text"], link["range"]) == ("b", "", None)


PAGE = "<html><body><p>a<!--b--><p ID=x>c<a rel=next href='d'>e</a><A>f</A>g</body></html>"


@pytest.mark.parametrize(
    ("path", "literals"),
    [
        ("/html/body/p[1]", ["<p>a<!--b-->"]),
        ('//a[@rel="next"]', ["<a rel=next href='d'>e</a>"]),
        ("//p[@id]/*[last()]", ["<A>f</A>"]),
        ("//a/@href", ["href='d'"]),
        ("//p[2]/text()", ["c", "g"]),
        ("//comment()", ["<!--b-->"]),
        ("//*//a[2]", ["<A>f</A>"]),
        ("/body", []),
    ],
)
def test_path(verbatim, path, literals):
    assert column(observe(verbatim, PAGE, "--html-path", path), "literal") == literals


@pytest.mark.parametrize("path", ["", "//", "/p[0]", "/p[", "/@a/b", "/p[@a='b]", "/..", "a|b"])
def test_a_bad_path_is_a_usage_error(verbatim, path):
    name = verbatim.write("a.html", PAGE)
    assert "the path needs" in verbatim("observe", name, "--html-path", path, code=2).stderr


def test_the_path_of_a_node_selects_it(verbatim):
    for node in observe(verbatim, PAGE, "--html-tree", "--fields", "path,span"):
        found = observe(verbatim, PAGE, "--html-path", node["path"])
        assert column(found, "span") == [node["span"]]


def test_a_node_with_children_is_brief_unless_fields_ask(verbatim):
    parent, child = observe(verbatim, "<p>a</p>", "--html-tree")
    assert not parent.keys() & {"literal", "text", "path"}
    assert (child["depth"], child["literal"], child["path"]) == (1, "a", "/p/text()")
    asked = observe(verbatim, "<p>a</p>", "--html-tree", "--fields", "literal,path")
    assert asked[0] == {"source": "a.html", "path": "/p", "literal": "<p>a</p>"}


SELECTORS = "text metadata heading link find=a html-tree html-element html-attr html-scripts"


@pytest.mark.parametrize("selector", SELECTORS.split())
@pytest.mark.parametrize(
    ("limit", "enough"),
    [("document-bytes", 36), ("depth", 2), ("nodes", 4), ("attributes", 3), ("string-bytes", 7)],
)
def test_every_selector_meets_every_limit(verbatim, selector, limit, enough):
    name = verbatim.write("a.html", "<h1>a<b c d e='1234567'></b></h1>end")
    words = ["observe", name, "--select", selector, "--json", "--limit"]
    verbatim(*words, f"{limit}={enough}")
    result = verbatim(*words, f"{limit}={enough - 1}", code=3)
    assert result.record["decline"]["limit"] == limit
    assert f"--limit {limit}=" in result.stderr


@pytest.mark.parametrize("field", ["href", "url", "span", "line", "column", "literal", "range"])
def test_a_field_that_is_asked_for_alone_comes_alone(verbatim, field):
    page = '<p>\nSee <a href="https://example.org/">this</a>'
    (whole,) = observe(verbatim, page, "--link")
    (alone,) = observe(verbatim, page, "--link", "--fields", field)
    assert alone == {"source": whole["source"], field: whole[field]}
