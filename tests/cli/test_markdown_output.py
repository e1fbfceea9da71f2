"""The command `markdown`, and chunks as Markdown."""

import random
from html import escape

import pytest

pytestmark = pytest.mark.needs("html", "markdown")

WRITTEN = {
    "a quote": ("<blockquote><p>a<p>b</blockquote>", "> a\n>\n> b"),
    "code with a fence in it": ("<pre>```\nx</pre>", "````\n```\nx\n````"),
    "a layout table": ("<table><tr><td><p>a<p>b<td><p>c</table>", "a\n\nb\n\nc"),
    "a spanning cell": (
        "<table><tr><th>A<th>B<tr><td rowspan=2>1<td>2<tr><td>3</table>",
        "| A | B |\n| --- | --- |\n| 1 | 2 |\n| | 3 |",
    ),
    "an image that would run": ("<p>a<img src='javascript:go()' alt=''>", "a"),
}


def page(verbatim, body):
    return verbatim.write("a.html", "<!doctype html>" + body)


@pytest.mark.parametrize(("body", "markdown"), WRITTEN.values(), ids=WRITTEN)
def test_it_is_written(verbatim, body, markdown):
    assert verbatim("markdown", page(verbatim, body)).text == markdown + "\n"


def test_text_that_looks_like_markup_reads_back_as_text_and_can_be_cited(verbatim):
    generator = random.Random(1)
    signs = [*"*_`[]()<>#+-|\\&!~$:", "a", "1.", " ", " ", "&amp;", "<b>", "---", "x y"]
    lines = ["".join(generator.choices(signs, k=6)) + " end" for _ in range(300)]
    name = page(verbatim, "".join(f"<p>{escape(line)}" for line in lines))
    markdown = verbatim("markdown", name).text
    assert verbatim("text", verbatim.write("b.md", markdown)).text == verbatim("text", name).text
    verbatim("cite", name, "--quotes", "b.md")


def markdown_of_chunks(verbatim, body, most):
    records = verbatim("chunk", page(verbatim, body), "--markdown", "--max-chars", most).records
    return [record["markdown"] for record in records]


def test_a_chunk_repeats_the_header_of_its_table(verbatim):
    body = "<table><tr><th>A<th>B<tr><td>1<td>2<tr><td>3<td>4</table>"
    header = "| A | B |\n| --- | --- |\n"
    assert markdown_of_chunks(verbatim, body, "7") == [header + "| 1 | 2 |", header + "| 3 | 4 |"]


def test_a_chunk_closes_its_fence_and_the_next_opens_it_again(verbatim):
    body = "<pre><code class=language-sh>one\ntwo</code></pre>"
    assert markdown_of_chunks(verbatim, body, "4") == ["```sh\none\n```", "```sh\ntwo\n```"]


def test_a_box_does_not_displace_its_section(verbatim):
    body = "<h2>Fees</h2><p>one<div class=note><h3>Note</h3><p>two</div><p>the rest of it"
    chunks = verbatim("chunk", page(verbatim, body), "--max-chars", "14").records
    assert (chunks[-1]["text"], chunks[-1]["headings"]) == ("the rest of it", ["Fees"])


@pytest.mark.needs("html")
def test_a_title_across_a_table_is_not_its_header(verbatim):
    title, body = "<table><tr><th colspan=2>Dues", "<tr><td>north<td>35</table>"
    page = verbatim.write("a.html", f"{title}<tr><th>Berth<th>Fee{body}{title}{body}")
    assert verbatim("markdown", page).text.split("\n\n") == [
        "Dues",
        "| Berth | Fee |\n| --- | --- |\n| north | 35 |",
        "Dues",
        "| | |\n| --- | --- |\n| north | 35 |\n",
    ]


@pytest.mark.parametrize(
    "target",
    [
        "javascript&#58;go()",
        "javascript&#0000000058go()",
        "JavaScript&#X3a;go()",
        "javascript&colon;go()",
        "javascript&amp;amp;#58;go()",
        "&#106;avascript:go()",
        "&#1;java&Tab;scr&NewLine;ipt:go()",
        "javascript\\:go()",
        "javascript%253Ago()",
        "\u00a0java\u200bscript:go()",
        "vbscript&#58;go()",
        "data&#58;text/html,go()",
    ],
)
def test_a_script_is_no_target_in_any_spelling(verbatim, target):
    name = page(verbatim, f'<p><a href="{escape(target)}">a</a><img src="{escape(target)}">')
    assert verbatim("markdown", name).text == "a\n"
    assert verbatim("markdown", name, "--base-url", "https://example.org/").text == "a\n"


@pytest.mark.parametrize(
    ("target", "written"),
    [
        ("javascript.html", "javascript.html"),
        ("/data:x?a&b", "/data:x?a&b"),
        ("a?b&copy;", "a?b&amp;copy;"),
    ],
)
def test_other_targets_stay_links(verbatim, target, written):
    name = page(verbatim, f'<a href="{escape(target)}">a</a>')
    assert verbatim("markdown", name).text == f"[a]({written})\n"
