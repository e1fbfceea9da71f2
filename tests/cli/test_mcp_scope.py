"""mcp --include and --exclude: no tool leaves the scope, and no answer tells what lies outside."""

import hashlib
import json
import shutil
import subprocess

import pytest
from agent import call, call_all, request
from conftest import ROOT, zipped
from messages import HEAD, attachment, leaf, multipart
from warc_files import record, response

SECRET = "Kelp divers earn qzxjkwv crowns a year in this harbour."
OPEN = "Kelp is cut in May."
NO_HR = ["--exclude", "hr/"]


def id_of(text):
    return "sha256:" + hashlib.sha256(text.encode()).hexdigest()


def every_tool(*references):
    """None of these calls repeats the secret word, so no answer should."""
    near = SECRET.replace("qzxjkwv", "many")
    calls = [
        ("search", {"query": "kelp divers"}),
        (
            "search",
            {"query": "divers", "allWords": True, "include": ["hr/", "*"], "exclude": ["!hr/"]},
        ),
        ("list", {}),
        ("list", {"unreadableOnly": True}),
        ("audit", {"answer": f'They say "{near}" {near}'}),
    ]
    for document in references:
        calls += [
            ("read", {"document": document}),
            ("outline", {"document": document}),
            ("cite", {"document": document, "quote": "divers earn"}),
            ("audit", {"answer": f'"{near}"', "documents": [document]}),
            ("audit", {"answer": f'"{near}" [1]', "sources": {"1": document}}),
        ]
    return calls


def assert_as_if_never_stored(verbatim, options, references, visible):
    """The answers are those of a store that has only the `visible` paths."""
    calls = every_tool(*references)
    verbatim("ingest", *visible, "--store", "visible.db")
    answers = [call_all(verbatim, calls, how) for how in (options, ["--store", "visible.db"])]
    for listed in (
        one for all_of in answers for one in all_of[2]["documents"] + all_of[3]["documents"]
    ):
        del listed["ingestedAt"]
    assert answers[0] == answers[1]
    assert "qzxjkwv" in json.dumps(call_all(verbatim, calls))


def names(verbatim, *options):
    listed = call(verbatim, "list", options)["documents"]
    return [one["source"].removeprefix(f"{verbatim.folder}/d/") for one in listed]


@pytest.fixture
def office(verbatim):
    verbatim.write("d/open/a.txt", OPEN)
    verbatim.write("d/hr/pay.txt", SECRET)
    verbatim.write("d/hr/a.txt", OPEN)
    verbatim.write("d/hr/locked.bin", b"\0\1")
    return verbatim


@pytest.mark.parametrize("options", [NO_HR, ["--include", "open/"]])
@pytest.mark.parametrize("index", [[], ["--no-index"]])
def test_by_name_by_id_and_by_equal_bytes(office, options, index):
    office.write("d/hr/in.zip", zipped({"open.txt": SECRET + " Again."}))
    office("ingest", "d", *index)
    references = ["d/hr/pay.txt", "d/open/../hr/pay.txt", "d/hr/a.txt", "d/hr/in.zip!/open.txt"]
    references += [id_of(SECRET), id_of(SECRET)[:15], id_of(OPEN)]
    assert_as_if_never_stored(office, options, references, ["d/open"])


def test_earlier_versions_go_with_their_name(office):
    office("ingest", "--sync", "d")
    office.write("d/hr/pay.txt", "Nothing.")
    office.write("d/open/a.txt", "Kelp is cut in June.")
    (office.folder / "d/hr/a.txt").unlink()
    office("ingest", "--sync", "d")
    assert "not-stored" in call(office, "read", NO_HR, document=id_of(SECRET))
    office.write("d/open/a.txt", "Kelp is never cut.")
    office("ingest", "--sync", "d")
    (verdict,) = call(office, "audit", NO_HR, answer='"Kelp is cut in June"')["verdicts"]
    assert verdict["verdict"] == "outdated"


@pytest.mark.parametrize("is_replaced", [False, True])
def test_a_file_that_is_moved_out_leaves_nothing_behind(verbatim, is_replaced):
    verbatim.write("d/open/a.txt", OPEN)
    for text in ("A draft.", SECRET):
        verbatim.write("d/open/pay.txt", text)
        verbatim("ingest", "--sync", "d")
    verbatim.write("d/hr/pay.txt", SECRET)
    (verbatim.folder / "d/open/pay.txt").unlink()
    if is_replaced:
        verbatim.write("d/open/pay.txt", "Ask the office.")
    verbatim("ingest", "--sync", "d")
    answers = call_all(verbatim, every_tool("d/open/pay.txt", id_of(SECRET)), NO_HR)
    assert "qzxjkwv" not in json.dumps(answers)
    assert names(verbatim, *NO_HR) == ["open/a.txt"] + ["open/pay.txt"] * is_replaced


def test_an_archive_does_not_name_its_hidden_members(verbatim):
    archive = zipped({"a.txt": OPEN, "hr/pay.txt": SECRET, "hr/qzxjkwv.txt": "Harmed."}, 0)
    verbatim("ingest", verbatim.write("d/in.zip", archive.replace(b"Harmed", b"harmed")))
    assert "qzxjkwv" in call(verbatim, "list")["documents"][0]["reason"]
    calls = every_tool("d/in.zip", "d/in.zip!/hr/pay.txt")
    assert "qzxjkwv" not in json.dumps(call_all(verbatim, calls, NO_HR))
    assert names(verbatim, *NO_HR) == ["in.zip", "in.zip!/a.txt"]
    assert names(verbatim, "--exclude", "*.zip") == []


@pytest.mark.needs("mail")
def test_mail_does_not_name_its_hidden_attachments(verbatim):
    parts = multipart("mixed", leaf("text/plain", OPEN), attachment("qzxjkwv.txt", SECRET.encode()))
    start = b"From port@example.org Mon Mar  2 09:00:00 2026\n"
    box = start + HEAD + parts + b"\n" + start + HEAD + leaf("text/plain", SECRET)
    verbatim("ingest", verbatim.write("d/in.mbox", box))
    scope = ["--exclude", "*.txt", "--exclude", "2.eml"]
    answers = json.dumps(call_all(verbatim, every_tool("d/in.mbox", "d/in.mbox!/1.eml"), scope))
    assert "qzxjkwv" not in answers
    assert "attachment: " in answers


def test_a_web_archive_takes_its_pages_along(verbatim):
    for folder, text in [("hr", SECRET), ("open", OPEN)]:
        page = response(text.encode(), "Content-Type: text/plain")
        verbatim.write(f"d/{folder}/a.warc", record(f"https://example.org/{len(text)}", page))
    verbatim("ingest", "d", "--unpack")
    for options in (NO_HR, ["--include", "open/"]):
        assert names(verbatim, *options) == [f"https://example.org/{len(OPEN)}"]


def test_it_holds_wherever_the_server_is_started(office):
    office.write("d/hr/sub/b.txt", SECRET + " Again.")
    office("ingest", "d")

    def listed_from_within(*options):
        printed = subprocess.check_output(
            [office.binary, "mcp", "--store", office.folder / "verbatim.db", *options],
            cwd=office.folder / "d/hr/sub",
            input=request("tools/call", name="list").encode(),
        )
        return len(json.loads(printed)["result"]["structuredContent"]["documents"])

    assert listed_from_within(*NO_HR) == 1
    assert listed_from_within("--exclude", f"{office.folder}/d/hr") == 1
    assert listed_from_within("--include", f"{office.folder}/d/hr") == 4


@pytest.mark.needs("html", "markdown")
def test_it_holds_in_a_store_of_an_older_format(verbatim):
    shutil.copy(ROOT / "tests/fixtures/format-2/store.db", verbatim.folder / "verbatim.db")
    hits = call(verbatim, "search", ["--exclude", "*.md"], query="otters")["hits"]
    assert {hit["source"] for hit in hits} == {"tides.html"}


def test_a_pattern_that_matches_nothing_is_pointed_out(office):
    office("ingest", "d")
    assert office("mcp", *NO_HR).stderr == ""
    assert "no stored name matches 'HR/'" in office("mcp", "--exclude", "HR/").stderr
    assert "no stored name is in the scope" in office("mcp", "--include", "*.pdf").stderr


def test_a_folder_above_the_current_one_is_known_to_match(office):
    office("ingest", "d")
    told = office("mcp", "--exclude", f"{office.folder.name}/").stderr
    assert "no stored name is in the scope" in told
    assert "no stored name matches" not in told


@pytest.mark.parametrize("pattern", ["secret!/", "secret!", "d/secret!"])
def test_a_folder_whose_name_ends_like_an_archives_is_hidden(verbatim, pattern):
    verbatim.write("d/secret!/pay.txt", SECRET)
    verbatim.write("d/tides.txt", "High water is at noon.")
    verbatim("ingest", "d")
    (shown,) = call(verbatim, "list", ["--exclude", pattern])["documents"]
    assert shown["source"].endswith("tides.txt")
