"""--include, --exclude, --format, --stored, and names in --fields."""

import pytest

NAMES = ["a.txt", "b.xml", "old/c.txt", "sub/old/d.txt", "sub/e1.txt", "sub/old.txt"]


@pytest.fixture
def folder(verbatim):
    for name in NAMES:
        verbatim.write(name, f"<d>kelp {name}</d>" if name.endswith("xml") else f"kelp {name}")
    verbatim("ingest", ".")
    return verbatim


@pytest.mark.parametrize(
    ("options", "chosen"),
    [
        ("--include *.xml", "b.xml"),
        ("--exclude old/", "a.txt b.xml sub/e1.txt sub/old.txt"),
        ("--exclude /old --exclude sub", "a.txt b.xml"),
        ("--include sub/ --exclude e[0-9].*", "sub/old.txt sub/old/d.txt"),
        ("--include sub/**/?.txt", "sub/old/d.txt"),
        ("--exclude *.txt --exclude !a.*", "a.txt b.xml"),
        ("--exclude tmp --include [!a-c].txt", "sub/old/d.txt"),
    ],
)
@pytest.mark.parametrize("command", ["text .", "text --stored", "search kelp", "list"])
def test_patterns_choose_alike_in_folders_and_in_the_store(folder, command, options, chosen):
    records = folder(*command.split(), *options.split(), "--json").records
    names = (record["source"].removeprefix(f"{folder.folder}/") for record in records)
    assert sorted(name.removeprefix("./") for name in names) == chosen.split()


def test_format_chooses_among_stored_sources(folder):
    assert folder("search", "kelp", "--format", "xml", "--json").record["snippet"] == "kelp b.xml"
    assert folder("cite", "--stored", "kelp", "--format", "xml").record["source"].endswith("b.xml")
    assert "--as" in folder("text", ".", "--format", "xml", code=2).stderr
    folder("search", "kelp", "--format", "xlm", code=2)


def test_stored_is_the_latest_version_of_every_name_and_each_source_without_one(verbatim):
    for text in ("old", "new"):
        verbatim("ingest", "-", "--name", "n.txt", stdin=text)
    verbatim("ingest", "-", stdin="<d>nameless</d>")
    verbatim("ingest", "-", "--name", "opaque", stdin=b"\0")
    records = verbatim("text", "--stored", "--json").records
    assert [(r["source"][:7], r["text"]) for r in records] == [
        ("sha256:", "nameless"),
        ("n.txt", "new"),
    ]


def test_a_field_that_no_record_has_is_a_warning(folder):
    warnings = folder("chunk", ".", "--fields", "text,txet,span.strat,span.end").stderr
    assert [line.split("'")[1] for line in warnings.splitlines() if "--fields" in line] == [
        "txet",
        "span.strat",
    ]


def test_remove_takes_the_names_below_a_folder(folder):
    folder("ingest", folder.write("subway.txt", "a"))
    assert folder("remove", "sub", "--dry-run").text.count("Would remove") == 3
    assert len(folder("remove", "sub/", "--json").records) == 3
    assert len(folder("list", "--json").records) == 4
    folder("remove", "sub", code=4)
