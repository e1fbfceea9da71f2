"""materialize --all."""

import hashlib
import shutil

import pytest


def files_below(folder):
    return {
        str(path.relative_to(folder)): path.read_bytes()
        for path in folder.rglob("*")
        if path.is_file()
    }


def put(verbatim, name, data=None):
    verbatim("ingest", "-", "--name", name, stdin=name.encode() if data is None else data)


def test_the_latest_version_of_every_name_is_restored(verbatim, tmp_path):
    (tmp_path / "site/img").mkdir(parents=True)
    (tmp_path / "site/img/b.png").write_bytes(b"\x89PNG")
    for data in [b"old", b"new"]:
        (tmp_path / "site/a.html").write_bytes(data)
        verbatim("ingest", "site")
    shutil.rmtree(tmp_path / "site")
    put(verbatim, "https://host.test/docs/", b"index")
    verbatim("ingest", "-", stdin=b"nameless")

    records = verbatim("materialize", "--all", "-o", "out/deep/", "--json").records
    expected = {
        "a.html": b"new",
        "img/b.png": b"\x89PNG",
        "host.test/docs/index.html": b"index",
        hashlib.sha256(b"nameless").hexdigest(): b"nameless",
    }
    assert files_below(tmp_path / "out/deep") == expected
    assert {record["path"] for record in records} == {f"out/deep/{path}" for path in expected}


def test_no_name_leads_outside_or_costs_another_its_place(verbatim, tmp_path):
    names = [
        "../up",
        "a/../../up",
        "..",
        ".",
        f"{tmp_path}/absolute",
        f"{tmp_path}/../climbing",
        "http://../../up",
        "file:///up",
        "http://host.test/a",
        "https://host.test/a",
        "http://host.test/a/b",
        "http://host.test/?next=/../../../up",
        "é" * 300 + "/" + "x" * 300 + ".html",
    ]
    for name in names:
        put(verbatim, name)
    verbatim("materialize", "--all", "-o", "a/b/out")
    restored = files_below(tmp_path / "a/b/out")
    assert sorted(restored.values()) == sorted(name.encode() for name in names)
    assert len(files_below(tmp_path)) == len(names) + 1


@pytest.mark.parametrize("force", [[], ["--force"]])
def test_links_in_the_folder_are_never_followed(verbatim, tmp_path, force):
    outside, out = tmp_path / "outside", tmp_path / "out"
    outside.mkdir()
    out.mkdir()
    (outside / "victim").write_bytes(b"mine")
    (out / "folder").symlink_to(outside)
    (out / "soft").symlink_to(outside / "victim")
    (out / "dangling").symlink_to(outside / "new")
    (out / "hard").hardlink_to(outside / "victim")
    for name in ["folder/victim", "folder/sub/new", "soft", "dangling", "hard", "plain"]:
        put(verbatim, name)
    assert (
        "folder is a link" in verbatim("materialize", "--all", "-o", "out", *force, code=4).stderr
    )
    assert [path.name for path in outside.iterdir()] == ["victim"]
    assert (outside / "victim").read_bytes() == b"mine"
    assert (out / "plain").read_bytes() == b"plain"
    assert (out / "soft").is_symlink() != bool(force)


def test_only_force_overwrites_and_never_the_store(verbatim, tmp_path):
    put(verbatim, "a")
    put(verbatim, "b")
    (tmp_path / "a").write_bytes(b"mine")
    assert "--force" in verbatim("materialize", "--all", "-o", ".", code=4).stderr
    assert ((tmp_path / "a").read_bytes(), (tmp_path / "b").read_bytes()) == (b"mine", b"b")
    put(verbatim, "verbatim.db")
    assert (
        "it is the store" in verbatim("materialize", "--all", "-o", ".", "--force", code=4).stderr
    )
    assert (tmp_path / "a").read_bytes() == b"a"
    verbatim("verify")


@pytest.mark.parametrize("arguments", [[], ["--all"], ["--all", "a", "-o", "out"], ["a", "b"]])
def test_materialize_needs_one_reference_or_all_and_a_folder(verbatim, arguments):
    put(verbatim, "a")
    verbatim("materialize", *arguments, code=2)
