"""Plugins in C, bad ones, and libraries that are no plugins, in process and in workers."""

import os

import pytest
from built_for_tests import library, loading, shipped

ICE = "sampler:ice & snow"


@pytest.fixture(params=[[], ["--isolate"]], ids=["in-process", "isolated"])
def run(request, verbatim):
    """Runs a command on one source, with the sampler loaded first."""

    def run(command, *words, source=ICE, **options):
        name = verbatim.write("source", source)
        return verbatim(command, name, *loading("sampler"), *words, *request.param, **options)

    return run


def test_a_c_adapter_gives_text_pages_and_warnings(run):
    record = run("describe", "--source-map").record
    assert record["representation"]["canonicalText"] == "ice and snow"
    assert [4, 7, 12, 13, False] in record["representation"]["sourceMap"]
    assert record["representation"]["pageMap"][0]["span"] == {"start": 0, "end": 18}
    assert record["warnings"] == [
        {"code": "marker", "message": "it is not text", "span": {"start": 0, "end": 8}}
    ]


def test_a_c_adapter_gives_every_type_of_field(run):
    fields = "--fields=nothing,isText,minus,asked,word,marker"
    assert run("observe", "--sampler-fields=é", "--json", fields).record == {
        "source": "source",
        "nothing": None,
        "isText": True,
        "minus": -18,
        "asked": 6.5,
        "word": "é",
        "marker": {"start": 0, "end": 8},
    }


def test_a_c_adapter_declines_explains_and_declares_an_encoding(run):
    decline = run("describe", "--limit=string-bytes=9", code=3).record["decline"]
    assert (decline["code"], decline["limit"]) == ("limit-exceeded", "string-bytes")
    assert "WORD is empty" in run("observe", "--select=sampler-fields=", code=2).stderr
    assert run("text", "--encoding=auto", source="sampler:лёд".encode("koi8-r")).text == "лёд\n"


def test_a_descriptor_that_has_grown_is_read_as_far_as_it_is_known(run):
    words = [*loading("varied"), "--plugins=varied", "--encoding=auto"]
    result = run("describe", *words, source=b"sampler:\xcc", env={"VARIATION": "longer"})
    assert result.record["document"]["format"] == "varied"
    assert result.record["document"]["encoding"] == "koi8-r"
    assert "not loaded" not in result.stderr


def assert_reported(result, path, cause):
    assert result.text == "ice and snow\n"
    (line,) = [line for line in result.stderr.splitlines() if "not loaded" in line]
    assert str(path) in line
    assert cause in line


@pytest.mark.parametrize(
    ("plugin", "variation", "cause"),
    [
        ("varied", "too-short", "descriptor is too short: 152 bytes"),
        ("varied", "newer", "needs the newer plugin ABI 4"),
        ("varied", "older", "built for the older plugin ABI 2; rebuild it"),
        ("varied", "refuses", "does not serve plugin ABI 3; rebuild it"),
        ("varied", "no-observe", "lacks open, observe or close"),
        ("varied", "small-stride", "stride is too small"),
        ("varied", "other-id", "its id is 'raw'"),
        ("varied", "bad-id", "'Va ried' is not lower-case"),
        ("varied", "not-utf8", "its version is not UTF-8"),
        ("varied", "null-string", "is null"),
        ("varied", "no-profile", "no text profile"),
        ("varied", "low-priority", "not above 0"),
        (
            "varied",
            "clashing-selector",
            f"'sampler-fields' clashes with that of {library('sampler')}",
        ),
        ("varied", "engine-selector", "'find' clashes with the engine's own"),
        ("varied", "unprefixed-selector", "does not begin with its prefix"),
        ("varied", "repeated-selector", "'text' twice"),
        ("entryless", "", "does not export verbatim_plugin_entry"),
        ("unresolved", "", "undefined symbol: function_of_the_host"),
    ],
)
def test_a_bad_plugin_is_reported_and_the_others_work(run, plugin, variation, cause):
    result = run("text", *loading(plugin), env={"VARIATION": variation})
    assert_reported(result, library(plugin), cause)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda path: path.write_text("This is no library.\n" * 9), "invalid ELF header"),
        (lambda path: path.touch(), "file too short"),
        (lambda path: path.write_bytes(library("text").read_bytes()[:5000]), "cut short"),
        (lambda path: path.symlink_to("nowhere"), "No such file"),
        (lambda path: path.mkdir(), "not a regular file"),
        (os.mkfifo, "not a regular file"),
    ],
    ids=["text", "empty", "cut", "dangling", "folder", "fifo"],
)
def test_a_file_that_is_no_library_is_reported(run, tmp_path, make, cause):
    make(tmp_path / "text.so")
    assert_reported(run("text", "--plugin-dir", tmp_path), tmp_path / "text.so", cause)


def test_a_duplicate_id_is_reported_with_both_paths(run, verbatim, tmp_path):
    verbatim.write("sampler.so", library("sampler").read_bytes())
    cause = f"duplicate: 'sampler' is loaded from {library('sampler')}"
    assert_reported(run("text", "--plugin-dir", tmp_path), tmp_path / "sampler.so", cause)


def test_a_library_that_lacks_a_format_of_its_name_still_gives_the_others(run, verbatim, tmp_path):
    path = tmp_path / verbatim.write("absent+text.so", library("text").read_bytes())
    assert_reported(run("text", "--plugin-dir", tmp_path), path, "the format 'absent', which it")
    assert run("text", "--plugin-dir", tmp_path, "--as=text").text == ICE + "\n"


def test_a_broken_library_of_several_formats_is_reported_once(run, verbatim, tmp_path):
    path = tmp_path / verbatim.write("one+two.so", "This is no library.\n" * 9)
    assert_reported(run("text", "--plugin-dir", tmp_path), path, "invalid ELF header")
    result = run("text", "--plugin-dir", tmp_path, "--plugins=two", code=2)
    assert f"'two' is not loaded: {path}: it cannot be loaded" in result.stderr


@pytest.mark.needs("docx")
@pytest.mark.parametrize("isolation", [[], ["--isolate"]])
def test_one_format_of_a_library_can_be_chosen(verbatim, isolation):
    records = verbatim("plugins", "--plugins=xlsx", "--json", *isolation).records
    assert [record["id"] for record in records] == ["raw", "xlsx"]
    assert records[1]["path"] == str(shipped("docx"))


def test_asking_for_a_bad_plugin_is_a_usage_error_with_the_cause(run):
    result = run("text", *loading("entryless"), "--plugins=entryless", code=2)
    assert f"{library('entryless')}: it has no entry point" in result.stderr


def test_select_reaches_a_selector_that_has_the_name_of_a_host_flag(run):
    words = [*loading("varied"), "--as=varied", "--select=offset-unit=w", "--offset-unit=byte"]
    assert run("observe", *words, "--json", env={"VARIATION": "host-flag"}).record["word"] == "w"
