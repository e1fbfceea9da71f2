"""ingest --sync."""

import os
import time

import pytest
from conftest import zipped


def sync(verbatim, *options):
    """What became of each name."""
    time.sleep(0.03)  # A file that is newer than a tick of the clock is always read again.
    records = verbatim("ingest", "--sync", "d", "--json", *options).records
    return {r["source"].rpartition("d/")[2]: r.get("status", "read") for r in records}


def found(verbatim, word, *options):
    hits = verbatim("search", word, "--json", *options, code=None).records
    return [hit["source"].rpartition("d/")[2] for hit in hits]


@pytest.fixture
def synced(verbatim):
    verbatim.write("d/a.txt", "the lock is closed")
    verbatim.write("d/sub/b.txt", "fuel")
    assert sync(verbatim) == {"a.txt": "read", "sub/b.txt": "read"}
    return verbatim


def test_only_what_has_changed_is_read(synced):
    path = synced.folder / "d/a.txt"
    before = path.stat()
    path.write_text("the lock is opened")
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert sync(synced) == {"a.txt": "read", "sub/b.txt": "unchanged"}
    assert set(sync(synced, "--encoding", "auto").values()) == {"read"}


def test_a_deleted_file_is_not_found_but_still_proves(synced):
    citation = synced("cite", "d/a.txt", "lock is closed").stdout
    (synced.folder / "d/a.txt").unlink()
    assert sync(synced)["a.txt"] == "retired"
    assert (found(synced, "lock"), found(synced, "lock", "--all-versions")) == ([], ["a.txt"])
    assert "retiredAt" in synced("list", "--json").records[0]
    assert synced("text", "--stored").text == "fuel\n"
    assert synced("resolve", "-", stdin=citation).record["status"] == "verified"
    assert synced("resolve", "-", "--latest", stdin=citation, code=1).record["status"] == "lost"

    synced.write("d/a.txt", "the lock is closed")
    sync(synced)
    assert found(synced, "lock") == ["a.txt"]


def test_a_renamed_file_is_found_under_its_new_name_only(synced):
    citation = synced("cite", "d/a.txt", "lock is closed").stdout
    (synced.folder / "d/a.txt").rename(synced.folder / "d/z.txt")
    sync(synced)
    assert found(synced, "lock") == ["z.txt"]
    assert synced("resolve", "-", "--latest", stdin=citation).record["source"].endswith("z.txt")


def test_what_is_only_out_of_sight_is_not_retired(synced):
    synced("ingest", synced.write("d-other/c.txt", "kelp"))
    (synced.folder / "d-other/c.txt").unlink()
    assert "retired" not in sync(synced, "--exclude", "a.txt").values()
    (synced.folder / "d/sub/b.txt").unlink()
    (synced.folder / "d/sub").chmod(0o100)
    assert synced.heeding_permissions("ingest", "--sync", "d").code == 4
    (synced.folder / "d/sub").chmod(0o700)
    (synced.folder / "d").rename(synced.folder / "away")
    synced("ingest", "--sync", "d", code=4)
    assert len(synced("text", "--stored", "--json").records) == 3


def test_unpacked_files_go_with_their_outer_file_or_when_it_loses_them(verbatim):
    verbatim.write("d/a.zip", zipped({"x.txt": "kelp one", "y.txt": "kelp two"}))
    sync(verbatim, "--unpack")
    assert sync(verbatim, "--unpack") == {"a.zip": "unchanged"}
    verbatim.write("d/a.zip", zipped({"y.txt": "kelp two"}))
    sync(verbatim, "--unpack")
    assert found(verbatim, "kelp") == ["a.zip!/y.txt"]
    (verbatim.folder / "d/a.zip").unlink()
    sync(verbatim, "--allow-empty")
    assert found(verbatim, "kelp") == []


@pytest.mark.parametrize("folders", [["d"], [".", "d"]])
def test_a_folder_without_files_is_refused_unless_that_is_meant(synced, folders):
    synced.write("c.txt", "kelp")
    for name in ("d/a.txt", "d/sub/b.txt"):
        (synced.folder / name).unlink()
    synced.write("d/.DS_Store", "")
    assert "--allow-empty" in synced("ingest", "--sync", *folders, code=4).stderr
    assert found(synced, "lock") == ["a.txt"]
    assert sync(synced, "--allow-empty") == {"a.txt": "retired", "sub/b.txt": "retired"}
    assert sync(synced) == {}


def test_a_folder_whose_files_are_only_excluded_is_not_empty(synced):
    (synced.folder / "d/sub/b.txt").unlink()
    assert sync(synced, "--exclude", "a.txt") == {"sub/b.txt": "retired"}


def test_what_is_no_longer_excluded_is_unpacked(verbatim):
    verbatim.write("d/a.zip", zipped({"x.txt": "kelp"}))
    sync(verbatim, "--unpack", "--exclude", "x.txt")
    sync(verbatim, "--unpack")
    assert found(verbatim, "kelp") == ["a.zip!/x.txt"]
