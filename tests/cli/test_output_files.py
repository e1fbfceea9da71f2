"""-o never destroys what it was not meant to."""

import subprocess

import pytest

PAGE = "<d>kelp</d>"


def test_a_link_to_standard_output_appends_where_that_does(verbatim, tmp_path):
    verbatim("ingest", "-", "--name", "a", stdin=PAGE)
    (tmp_path / "out").symlink_to("/proc/self/fd/1")
    log = tmp_path / verbatim.write("log", "before\n")
    with log.open("ab") as stdout:
        verbatim("materialize", "a", "-o", "out", stdout=stdout)
    assert log.read_text() == "before\n" + PAGE
    assert (tmp_path / "out").is_symlink()


@pytest.mark.parametrize(
    "command", [["view", "-", "-o"], ["audit", "-", "--in", "b.xml", "--report"]]
)
def test_standard_input_is_not_overwritten(verbatim, tmp_path, command):
    source = tmp_path / verbatim.write("a.xml", PAGE)
    verbatim.write("b.xml", PAGE)
    with source.open("rb") as stdin:
        assert verbatim.start(*command, "a.xml", stdin=stdin, stderr=subprocess.DEVNULL).wait() == 2
    assert source.read_text() == PAGE


@pytest.mark.parametrize("suffix", ["", "-wal", "-shm", "-journal"])
def test_no_file_of_the_store_is_an_output(verbatim, suffix):
    verbatim("ingest", verbatim.write("a.xml", PAGE))
    for command in ("view", "materialize"):
        assert "store" in verbatim(command, "a.xml", "-o", f"verbatim.db{suffix}", code=2).stderr
    verbatim("verify")
