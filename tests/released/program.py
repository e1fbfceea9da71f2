"""Uses every public name and argument of the Python package of release 1.0.0.

It runs in a copy of sources/, and uses only text that is the same in every text profile.
"""

import hashlib
import pickle
from pathlib import Path

import verbatim

TIDES = Path("tides.html").read_bytes()
ID = "sha256:" + hashlib.sha256(TIDES).hexdigest()
QUOTE = "The tide rises twice a day"
SPAN = {"start": TIDES.index(b"The tide rises"), "end": TIDES.index(b", about fifty")}
READING = {"format": "html", "encoding": "auto", "limits": {"depth": 500}}


def raised(kind, call):
    try:
        call()
    except kind as error:
        return error
    raise AssertionError(f"no {kind.__name__} was raised")


def documents():
    document = verbatim.open("tides.html")
    assert isinstance(document, verbatim.Document)
    assert (document.name, document.id, document.format) == ("tides.html", ID, "html")
    assert document.text.startswith("Tides of the estuary\n\n" + QUOTE)
    assert document.warnings == []
    assert document.detect()["detector"] == "html/marker"
    assert document.detect(explain=True)["detectors"]
    assert document.describe()["representation"]["canonicalText"] == document.text
    described = document.describe(source_map=True, fields=["representation.sourceMap"])
    assert described["representation"]["sourceMap"]

    assert [item["level"] for item in document.observe("heading")] == [1, 2, 2]
    found = document.observe(
        selector="find", argument="THE TIDE R.*DAY", ignore_case=True, regex=True, fields="span"
    )
    assert found == [{"source": "tides.html", "span": SPAN}]
    assert len(document.observe("html-element", "h2")) == 2

    (citation,) = document.cite(QUOTE)
    assert (citation["pieces"], citation["match"]) == ([SPAN], "exact")
    assert document.cite(quote="The tide rices twice a day", max_errors=1)[0]["pieces"] == [SPAN]
    assert document.cite_range(22, 48)["pieces"] == [SPAN]
    assert document.cite_range(start=20, end=22) is None
    assert document.resolve(citation)["status"] == "verified"
    other = verbatim.open(b"<p>Nothing of the kind.", name="a.html")
    assert other.resolve(citation=citation, max_errors=0)["status"] == "lost"

    assert document.chunks(200)[0]["headings"] == ["Tides of the estuary"]
    for chunk in document.chunks(max_chars=80, overlap=10, fields=["text", "range"]):
        assert document.text[chunk["range"]["start"] : chunk["range"]["end"]] == chunk["text"]


def engines():
    assert verbatim.__version__[0].isdigit()
    assert {"html", "markdown", "raw", "xml"} <= set(verbatim.Engine().plugins)
    assert verbatim.Engine(["xml"], []).plugins == ["raw", "xml"]
    engine = verbatim.Engine(plugins=["html"], plugin_dirs=(), isolate=True, timeout=30)
    for opener in (verbatim.open, engine.open):
        for content in (bytes, bytearray, memoryview):
            source = content(Path("cafe.html").read_bytes())
            document = opener(source=source, name="a", media_type="text/html", **READING)
            assert (document.name, document.text) == ("a", "Un café coûte 2 €.")
        assert opener(Path("tides.html")).id == ID


def errors():
    decline = raised(verbatim.Decline, lambda: verbatim.open("picture.png").text)
    assert (decline.code, decline.source) == ("opaque", "picture.png")
    assert decline.details["reason"] == "nul-byte"
    assert str(decline) == f"picture.png: {decline.message}"
    assert pickle.loads(pickle.dumps(decline)).details == decline.details
    usage = raised(verbatim.UsageError, lambda: verbatim.open(b"", encoding="none"))
    assert isinstance(usage, ValueError)
    assert isinstance(raised(verbatim.StorageError, lambda: verbatim.open("missing")), OSError)
    for kind in (verbatim.IntegrityError, verbatim.PluginError):
        error = kind(code="a", message="b", source="c", details={"d": 1})
        assert isinstance(error, verbatim.Error)
        assert (error.code, error.message, error.source, error.details) == ("a", "b", "c", {"d": 1})


def filling():
    store = verbatim.Store("a.db")
    assert store.ingest("tides.html")[0]["document"]["id"] == ID
    (page,) = store.ingest(["crawl.warc"], unpack=True, hidden=True, index=False, jobs=1)
    assert page["archive"]["date"] == "2024-05-01T09:30:00Z"
    (otters,) = store.ingest(
        source=b"<p>Otters", name="otters", media_type="text/html", fields=None, **READING
    )
    assert otters["representation"]["canonicalText"] == "Otters"
    assert "error" in store.ingest("missing", check=False)[0]
    raised(verbatim.StorageError, lambda: store.ingest("missing"))
    store.close()
    raised(verbatim.UsageError, store.list)


def using():
    with verbatim.Store(path=Path("b.db"), engine=verbatim.Engine()) as store:
        assert store.merge("a.db") == store.merge(stores=["a.db"], jobs=1, check=False) == []
        assert store.verify() == store.verify(jobs=1, check=False) == []
        assert [version["latest"] for version in store.list()] == [True] * 3
        assert store.search("ferry")[0]["source"] == "https://example.org/ferry"
        hits = store.search(query=f'"{QUOTE}"', top=1, all_versions=True, fields="span", check=True)
        assert hits[0]["span"] == SPAN

        (citation,) = store.open("tides.html").cite(QUOTE)
        assert store.open(reference=ID[:15], **READING).id == ID
        assert store.resolve(citation)["status"] == "verified"
        assert store.resolve(citation=citation, max_errors=0)["status"] == "verified"

        assert store.materialize(ID) == TIDES
        assert store.materialize(ID, "copy") is store.materialize(reference=ID, to="other") is None
        assert Path("copy").read_bytes() == Path("other").read_bytes() == TIDES
        assert store.remove(reference="otters")[0]["source"] == "otters"
        assert raised(verbatim.StorageError, lambda: store.remove("otters")).code == "not-stored"


for part in (documents, engines, errors, filling, using):
    part()
