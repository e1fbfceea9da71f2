"""search, and the upkeep of its index."""

import sqlite3
from contextlib import closing

import pytest
from built_for_tests import loading

DOCUMENTS = {
    "kelp": "Giant kelp forests shelter otters. Use foo-bar or a:b, AND NOT json.dumps.",
    "forest": "A forest is no kelp bed; snake_case and NEAR misses.",
    "accents": "Café an der Straße in Łódź, ＡＢＣ, Ελλάδα, ёлка.",
    "japanese": "私は東京でコーヒーを飲みます。",
    "chinese": "我在北京。东、京不是词。",
    "korean": "서울에서 만나요",
}


def put(verbatim, name, text, *options):
    verbatim(
        "ingest", "-", "--name", name, "--as", "xml", *options, stdin=f"<d>{text}</d>".encode()
    )


def found(verbatim, query, *options):
    done = verbatim("search", "--json", *options, "--", query, code=None)
    assert done.code == (0 if done.records else 1), done.stderr
    return [hit["source"] for hit in done.records]


def run_sql(tmp_path, script):
    with closing(sqlite3.connect(tmp_path / "verbatim.db")) as database:
        database.executescript(script)


def test_a_query_is_words_and_phrases_and_never_syntax(verbatim):
    for name, text in DOCUMENTS.items():
        put(verbatim, name, text)
    cases = {
        "kelp": "forest kelp",
        "otters KELP": "kelp",
        '"kelp forests"': "kelp",
        "“kelp bed”": "forest",
        '"forests kelp"': "",
        '"forests kelp': "kelp",
        "kelp walrus": "",
        "foo-bar": "kelp",
        "bar-foo": "",
        "a:b": "kelp",
        "json.dumps": "kelp",
        "snake_case": "forest",
        "-otters": "kelp",
        "AND NOT": "kelp",
        "kelp OR walrus": "",
        "NEAR(misses)": "forest",
        "ott*": "",
        "terms:kelp": "",
        '"': "",
        "*": "",
        "": "",
        "\udcff'); --": "",
        "cafe STRASSE lodz abc ΕΛΛΑΔΑ елка": "accents",
        "cafe\u0301": "accents",
        "東京": "japanese",
        "京東": "",
        "ｺｰﾋｰ": "japanese",
        "ビー": "",
        "北京": "chinese",
        "东京": "",
        "京": "chinese japanese",
        "北京\u3000不是": "chinese",
        "서울": "korean",
    }
    assert {query: " ".join(sorted(found(verbatim, query))) for query in cases} == cases


@pytest.mark.parametrize(
    ("unit", "codec"), [("codepoint", "utf-32-le"), ("utf16", "utf-16-le"), ("byte", "utf-8")]
)
def test_a_hit_leads_to_its_text_and_its_bytes(verbatim, unit, codec):
    filler = "<p>" + "😀 sand and shingle. " * 40 + "</p>"
    source = f"<d>{filler * 5}<p>The <b>Caf&#233;</b> by the sea.</p>{filler}</d>".encode("utf-16")
    verbatim("ingest", "-", "--encoding", "auto", "--as", "xml", stdin=source)
    [hit] = verbatim("search", "sea cafe", "--json", "--offset-unit", unit).records

    def part(text, where):
        width = len("a".encode(codec))
        return text.encode(codec)[where["start"] * width : where["end"] * width].decode(codec)

    text = verbatim("text", hit["documentId"]).stdout.decode()
    assert part(text, hit["range"]) == "Café by the sea"
    assert part(text, hit["passage"]["range"]) == hit["passage"]["text"]
    assert (
        source[hit["span"]["start"] : hit["span"]["end"]].decode("utf-16-le")
        == "Caf&#233;</b> by the sea"
    )
    assert [part(hit["snippet"], where) for where in hit["highlights"]] == ["Café", "sea"]


@pytest.mark.needs("html")
def test_a_hit_has_the_path_of_its_headings(verbatim):
    body = "<p>" + "Sand and shingle. " * 70
    page = f"<h1>Coast</h1>{body}<h2>Birds</h2>{body}<h2>Plants</h2>{body} Kelp sways."
    verbatim("ingest", "-", "--name", "coast.html", stdin=page.encode())
    assert verbatim("search", "kelp", "--json").records[0]["headings"] == ["Coast", "Plants"]
    shown = verbatim("search", "kelp").stdout.decode()
    assert "coast.html" in shown
    assert "Coast > Plants" in shown
    assert "**Kelp** sways." in shown


def test_hits_are_ranked_and_cut_at_top(verbatim):
    put(verbatim, "long", "kelp " + "sand " * 200)
    put(verbatim, "often", "kelp kelp kelp sand")
    put(verbatim, "once", "kelp sand sand sand")
    assert found(verbatim, "kelp") == ["often", "once", "long"]
    assert found(verbatim, "kelp", "--top", "2") == ["often", "once"]
    for top in ["0", "-1", "x"]:
        verbatim("search", "kelp", "--top", top, code=2)


def test_only_the_latest_version_is_searched_by_default(verbatim):
    put(verbatim, "page", "old kelp kelp")
    put(verbatim, "page", "new kelp")
    assert found(verbatim, "old") == []
    assert found(verbatim, "kelp", "--top", "1") == ["page"]
    assert found(verbatim, "kelp", "--all-versions") == ["page", "page"]
    put(verbatim, "copy", "old kelp kelp")
    assert found(verbatim, "old") == ["copy"]


def test_remove_leaves_no_stale_hit(verbatim):
    for number in range(4):
        put(verbatim, f"n{number}", f"kelp w{number}")
    for number in [3, 0, 1]:
        verbatim("remove", f"n{number}")
        put(verbatim, "other", "sand")
        assert found(verbatim, f"w{number}", "--all-versions") == []
    assert found(verbatim, "kelp") == ["n2"]
    put(verbatim, "n3", "kelp w3")
    assert found(verbatim, "w3") == ["n3"]


def test_search_first_indexes_what_is_missing(verbatim, tmp_path):
    put(verbatim, "a", "kelp a", "--no-index")
    assert b"search_" not in (tmp_path / "verbatim.db").read_bytes()
    assert found(verbatim, "kelp") == ["a"]
    put(verbatim, "b", "kelp b", "--no-index")
    put(verbatim, "c", "kelp c")
    assert sorted(found(verbatim, "kelp")) == ["a", "b", "c"]
    before = (tmp_path / "verbatim.db").read_bytes()
    found(verbatim, "kelp")
    assert (tmp_path / "verbatim.db").read_bytes() == before


@pytest.mark.parametrize(
    ("harm", "options"),
    [
        ("UPDATE search_formats SET stamp = 'xml/0'; DELETE FROM search_passages", []),
        ("UPDATE search_passages SET slices = '900 90'", []),
        ("DROP TABLE search_progress", []),
        ("DROP TABLE search_words", []),
        ("UPDATE search_words_data SET block = x'ffffffffff' WHERE id > 10", []),
        ("DELETE FROM search_passages", ["--reindex"]),
    ],
)
def test_an_index_that_is_stale_or_broken_is_rebuilt(verbatim, tmp_path, harm, options):
    put(verbatim, "a", "giant kelp")
    run_sql(tmp_path, harm)
    assert found(verbatim, "kelp", *options) == ["a"]


def test_a_declined_source_is_indexed_once_it_has_text(verbatim):
    put(verbatim, "deep", "<b><c>kelp</c></b>", "--limit", "depth=2")
    assert found(verbatim, "kelp") == []
    put(verbatim, "deep", "<b><c>kelp</c></b>")
    assert found(verbatim, "kelp", "--limit", "depth=2") == ["deep"]


@pytest.mark.parametrize("options", [[], ["--no-index"]])
def test_what_cannot_be_searched_is_named_and_the_rest_is_found(verbatim, tmp_path, options):
    put(verbatim, "harmed", "kelp one", *options)
    put(verbatim, "fine", "kelp two", *options)
    assert (
        "plugin xml is not loaded" in verbatim("search", "kelp", "--plugins", "raw", code=2).stderr
    )
    run_sql(tmp_path, "UPDATE pieces SET data = x'00' WHERE source = 1")
    done = verbatim("search", "kelp", "--json", code=5)
    assert [(r["source"], "error" in r) for r in done.records] == [
        ("harmed", True),
        ("fine", False),
    ]
    put(verbatim, "harmed", "kelp one", *options)
    assert sorted(found(verbatim, "kelp")) == ["fine", "harmed"]


@pytest.mark.parametrize("options", [[], ["--no-index"]])
def test_a_source_that_makes_its_plugin_fail_is_named_once(verbatim, options):
    plugins = [*loading("unruly"), "--isolate"]
    verbatim.write("in/bad", "unruly observe crash\nkelp\n")
    verbatim.write("in/good", "unruly\nkelp\n")
    assert "in/bad" in verbatim("ingest", "in", *plugins, *options, code=6).stderr
    assert verbatim("materialize", "in/bad").text == "unruly observe crash\nkelp\n"
    for again, fails in [([], bool(options)), ([], False), (["--reindex"], True)]:
        done = verbatim("search", "kelp", *plugins, *again, code=6 if fails else 0)
        assert ("in/bad" in done.stderr, "in/good" in done.text) == (fails, True)
