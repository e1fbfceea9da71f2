"""What is kept beside a source and cannot be made again goes wherever that source goes."""

import shutil
import sqlite3
from contextlib import closing

import pytest
from conftest import ROOT


@pytest.fixture(autouse=True)
def store(tmp_path):
    """That of format 3, in which scan.png has a transcript."""
    return shutil.copyfile(ROOT / "tests/fixtures/format-3/store.db", tmp_path / "verbatim.db")


def run_sql(path, sql):
    with closing(sqlite3.connect(path)) as database, database:
        return database.execute(sql).fetchall()


def transcripts_in(path):
    return run_sql(
        path,
        "SELECT sources.hash, part, transcripts.hash, made_by, made_at, media_type, "
        "transcripts.length, data FROM transcripts JOIN sources ON id = source ORDER BY made_by",
    )


def test_a_merge_keeps_each_transcript_once(verbatim, store, tmp_path):
    other = shutil.copyfile(store, tmp_path / "other.db")
    run_sql(other, "UPDATE transcripts SET made_by = 'zz'")
    verbatim("ingest", "-", "--store", "all.db", stdin=b"first")
    verbatim("merge", store, other, store, "--store", "all.db")
    assert len(transcripts_in(store)) == 1
    assert transcripts_in(tmp_path / "all.db") == transcripts_in(store) + transcripts_in(other)


@pytest.mark.parametrize("harm", ["data = x'00'", "length = -1", "length = length - 1"])
def test_a_damaged_one_is_named_not_copied_and_repaired_by_a_merge(verbatim, store, tmp_path, harm):
    verbatim("merge", store, "--store", "intact.db")
    run_sql(store, f"UPDATE transcripts SET {harm}")
    assert "scan.png: transcript/1" in verbatim("verify", code=5).stderr
    assert "transcript/1" in verbatim("merge", store, "--store", "new.db", code=5).stderr
    assert transcripts_in(tmp_path / "new.db") == []
    verbatim("materialize", "scan.png", "--store", "new.db")
    verbatim("merge", "intact.db")
    verbatim("verify")


def test_it_is_erased_with_the_last_name_of_its_source(verbatim, store):
    ((source, *_, data),) = transcripts_in(store)
    verbatim("ingest", f"sha256:{source}", "--name", "again.png")
    verbatim("remove", "scan.png")
    assert data in store.read_bytes()
    verbatim("remove", "again.png")
    assert data not in store.read_bytes()
