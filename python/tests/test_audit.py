from pathlib import Path

import pytest
import verbatim

ANSWER = 'It says "the north quay reopens" and "the tide rises thrice a day".'


def test_documents_give_the_verdicts_of_the_command_line(cli):
    Path("answer.md").write_text(ANSWER)
    found = verbatim.audit(ANSWER, map(verbatim.open, ["tides.html", "report.docx"]))
    words = ["answer.md", "--in=tides.html", "--in=report.docx", "--report=report.html"]
    assert found.verdicts == cli("audit", *words, code=1)
    assert found.report == Path("report.html").read_text()
    assert [record["verdict"] for record in found.verdicts] == ["quoted", "altered"]
    assert not found


def test_a_store_gives_citations_that_follow_the_latest_version():
    with verbatim.Store("verbatim.db") as store:
        store.ingest(b"<p>The fee is 25 crowns a night.", name="fees.html")
        found = verbatim.audit("the fee is 25 crowns", store, lines=True)
        (citation,) = found.verdicts[0]["citations"]
        assert found and store.resolve(citation)["status"] == "verified"
        store.ingest(b"<p>The fee is 35 crowns a night.", name="fees.html")
        assert store.resolve(citation, latest=True)["status"] == "changed"
        store.remove("fees.html")
        with pytest.raises(verbatim.StorageError):
            store.resolve(citation)


def test_partial_words_are_asked_for():
    document = verbatim.open(b"<p>Take 15 mg", name="a.html")
    assert (len(document.cite("5 mg")), len(document.cite("5 mg", partial_words=True))) == (0, 1)


def test_a_path_is_no_source():
    with pytest.raises(TypeError, match="Document or a Store"):
        verbatim.audit(ANSWER, ["tides.html"])
