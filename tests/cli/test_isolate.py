"""--isolate: a plugin that misbehaves costs one document, and otherwise nothing changes."""

import os
import select
import shutil
import signal
import subprocess

import pytest
from built_for_tests import library, loading
from conftest import ROOT

UNRULY = loading("unruly")
ISOLATED = [*UNRULY, "--isolate", "--max-memory=128M"]
GOOD = "unruly\ngood\n"

# How, the error's code, and a part of its message.
HARM = [
    ("crash", "plugin-crashed", "SIGSEGV"),
    ("abort", "plugin-crashed", "SIGABRT"),
    ("exit", "plugin-exited", "exited with status 0"),
    ("hang", "plugin-timeout", "no answer in 1 s"),
    ("print", "plugin-output", "stdout"),
    pytest.param("malloc", "plugin-memory", "128 MiB", marks=pytest.mark.unsanitized),
]
MORE_HARM = [
    ("throw", "plugin-crashed", "SIGABRT"),
    ("freeze", "plugin-timeout", "--timeout"),
    ("print-forever", "plugin-output", "stdout"),
    ("close-socket", "plugin-crashed", "socket"),
    ("forge 0", "plugin-contract", "garbled"),
    ("flood", "plugin-memory", "--max-memory"),
    pytest.param("new", "plugin-memory", "128 MiB", marks=pytest.mark.unsanitized),
]
# What the engine refuses in its own process too.
FAULTS = [
    ("out-of-bounds", "out of bounds"),
    ("out-of-order", "out of order"),
    ("not-utf8", "not UTF-8"),
    ("split-character", "splits a character"),
    ("wrong-sink", "not asked for"),
    ("null", "is null"),
    ("untyped-decline", "'tired' is not a decline code"),
    ("silent-decline", "declined without a code"),
    ("blame-argument", "was given none"),
    ("decline-and-go-on", "declined, and then returned the status 0"),
    ("unknown-status", "unknown status 99"),
    ("fail", "failed: it was asked to"),
]


@pytest.fixture(autouse=True)
def _crashes_are_left_to_the_kernel(verbatim):
    for sanitizer in ("ASAN_OPTIONS", "TSAN_OPTIONS"):
        verbatim.environment[sanitizer] = f"{os.environ.get(sanitizer, '')}:handle_segv=0"


def timeout_for(how):
    return ["--timeout=1"] if how in ("hang", "freeze") else []


def survives(verbatim, when, how, code, cause):
    bad = f"unruly {when} {how}\nbad\n"
    names = [verbatim.write(*file) for file in [("a", GOOD), ("b", bad), ("c", GOOD + "too")]]
    options = [*ISOLATED, *timeout_for(how), "--jobs=1", "--json"]
    before, failed, after = verbatim("ingest", *names, *options, code=6).records
    assert before["representation"]["canonicalText"] == "good"
    assert after["representation"]["canonicalText"] == "good\ntoo"
    assert (failed["source"], failed["error"]["plugin"]) == ("b", "unruly")
    assert failed["error"]["code"] == code
    assert cause in failed["error"]["message"]
    assert verbatim("materialize", "b").text == bad


@pytest.mark.parametrize("when", ["detect", "open", "observe"])
@pytest.mark.parametrize(("how", "code", "cause"), HARM)
def test_harm_costs_one_document_and_the_source_is_stored(verbatim, when, how, code, cause):
    survives(verbatim, when, how, code, cause)


@pytest.mark.parametrize(("how", "code", "cause"), MORE_HARM)
def test_rarer_harm_costs_one_document_too(verbatim, how, code, cause):
    survives(verbatim, "observe", how, code, cause)


@pytest.mark.parametrize(("how", "code", "cause"), HARM)
def test_harm_while_loading_is_reported_and_the_other_plugins_work(verbatim, how, code, cause):
    name = verbatim.write("a", "sampler:ice")
    options = [*loading("sampler"), *ISOLATED, *timeout_for(how)]
    result = verbatim("text", name, *options, env={"UNRULY_ON_LOAD": how})
    assert result.text == "ice\n"
    assert f"{library('unruly')}: not loaded: while loading, it" in result.stderr
    assert cause in result.stderr


@pytest.mark.parametrize("how", ["crash", "print", "exit"])
def test_harm_while_closing_costs_nothing(verbatim, how):
    names = [verbatim.write("a", f"unruly close {how}\none\n"), verbatim.write("b", GOOD)]
    records = verbatim("describe", *names, *ISOLATED, "--jobs=1").records
    assert [record["representation"]["canonicalText"] for record in records] == ["one", "good"]


def test_a_failure_names_the_source_the_plugin_and_the_cause(verbatim):
    result = verbatim("text", verbatim.write("b", "unruly open crash\n"), *ISOLATED, code=6)
    assert result.stdout == b""
    assert "b: the plugin 'unruly' crashed with SIGSEGV" in result.stderr


@pytest.mark.parametrize("selector", ["--text", "--unruly-lines"])
@pytest.mark.parametrize(("how", "cause"), FAULTS)
def test_a_broken_rule_is_the_same_error_as_in_process(verbatim, selector, how, cause):
    names = [verbatim.write("a", f"unruly observe {how}\ncafé\n"), verbatim.write("b", GOOD)]
    words = ["observe", *names, selector, "--json", "--jobs=1"]
    failed, good = local = verbatim(*words, *UNRULY, code=6).records
    assert cause in failed["error"]["message"]
    assert good["text"] == "good"
    assert verbatim(*words, *ISOLATED, code=6).records == local


@pytest.mark.parametrize("selector", ["--text", "--unruly-lines"])
def test_noise_from_a_worker_never_harms_the_engine(verbatim, selector):
    for seed in range(1, 100):
        verbatim.write(f"noise/{seed}", f"unruly observe forge {seed}\n")
    good = verbatim.write("good", GOOD)
    records = verbatim("observe", "noise", good, selector, "--json", *ISOLATED, code=6).records
    assert records[-1]["text"] == "good"
    assert {r["error"]["plugin"] for r in records if "error" in r} == {"unruly"}


@pytest.mark.parametrize(
    "words",
    [
        ["describe", "--source-map"],
        ["describe", "--encoding=auto", "--source-map"],
        ["describe", "--limit=depth=2,string-bytes=40"],
        ["describe", "--limit=document-bytes=50"],
        ["detect", "--explain", "--json"],
        ["observe", "--json", "--metadata"],
        ["observe", "--json", "--link"],
        ["observe", "--json", "--page=2"],
        ["observe", "--json", "--srt-cues=noon"],
        ["observe", "--json", "--sampler-fields=x"],
        ["observe", "--json", "--sampler-fields", "--fields=asked,marker.end"],
        pytest.param(["observe", "--json", "--html-tree"], marks=pytest.mark.needs("html")),
    ],
    ids=" ".join,
)
def test_results_are_those_in_process(verbatim, words):
    verbatim.write("more/empty", "")
    verbatim.write("more/binary", bytes(range(256)))
    verbatim.write("more/koi8", "sampler:лёд & снег".encode("koi8-r"))
    verbatim.write("more/ice", "sampler:ice & snow")
    verbatim.write("more/large.html", "<p>one &amp; <a href=x>two</a>" * 4_000)
    verbatim.write("more/large", "sampler:" + "a word " * 100_000)
    words = [*words, ROOT / "examples", "more", *loading("text", "subtitles", "sampler")]
    local = verbatim(*words, code=None)
    assert local.stdout or local.code == 2
    assert verbatim(*words, "--isolate", code=None) == local


def test_workers_are_reused_and_plugins_never_run_in_the_program(verbatim):
    for number in range(20):
        verbatim.write(f"many/{number}", "unruly observe tell-process\nline\n")
    words = ["observe", "many", "--unruly-lines", "--fields=note", "--json", "--jobs=1"]
    with verbatim.start(*words, *ISOLATED, stdout=subprocess.PIPE) as program:
        notes = [line.split(b'"note":')[1] for line in program.stdout]
    assert len(notes) == 20
    assert len(set(notes)) == 1
    assert f'"{program.pid}"'.encode() not in notes[0]


def test_a_worker_dies_with_its_parent_even_while_it_hangs(verbatim):
    name = verbatim.write("a", "unruly observe hang\n")
    with verbatim.start("text", name, *ISOLATED, stderr=subprocess.PIPE) as program:
        worker = os.pidfd_open(int(program.stderr.readline().split()[-1]))
        program.kill()
    has_died = select.select([worker], [], [], 30)[0]
    if not has_died:
        signal.pidfd_send_signal(worker, signal.SIGKILL)
    os.close(worker)
    assert has_died


def test_a_missing_worker_is_named(verbatim, tmp_path):
    build = verbatim.binary.parents[1]
    shutil.copytree(build / "lib", tmp_path / "lib", symlinks=True)
    (tmp_path / "lib/verbatim/verbatim-worker").unlink()
    (tmp_path / "bin").mkdir()
    verbatim.binary = shutil.copy(verbatim.binary, tmp_path / "bin")
    result = verbatim("plugins", "--isolate", code=6)
    assert f"cannot start the worker {tmp_path}/lib/verbatim/verbatim-worker" in result.stderr
