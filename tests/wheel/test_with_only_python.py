"""The wheel does all that the normal build does, but for OCR, where only Python is installed."""

import re
from pathlib import Path

import pytest
import samples
from agent import request
from new_system import SYSTEM, VENV, built, inside, same_as_built, write

(PACKAGES,) = SYSTEM.glob(f".{VENV}/lib/python*/site-packages")
ANSWER = 'The berth is "6.5 m deep". The notice says "Berths are free in summer".'
INGEST = ["ingest", "documents", "others", "--ocr=off", "--encoding=auto"]


@pytest.fixture(scope="module", autouse=True)
def words_by_name(tmp_path_factory):
    for name, content in samples.others().items():
        write(f"others/{name}", content)
    documents = samples.documents(tmp_path_factory.mktemp("samples")).items()
    return {write(f"documents/{name}", content): words for name, (content, words) in documents}


@pytest.fixture(scope="module")
def store(words_by_name):
    """The option that names a store of the samples, which the wheel has made."""
    inside("verbatim", *INGEST, "--store=wheel.db")
    return "--store=wheel.db"


def python(program, *words, **how):
    return inside("python", "-W", "error", "-c", f"import sys, verbatim\n{program}", *words, **how)


def test_the_samples_have_every_format():
    detected = same_as_built("detect", "documents", "others", "--json").records
    formats = {plugin["id"] for plugin in built("plugins", "--json").records}
    assert {record["format"] for record in detected} == formats


@pytest.mark.parametrize("options", [[], ["--isolate"]])
def test_the_command_reads_each_document(words_by_name, options):
    for name, words in words_by_name.items():
        assert words in same_as_built("text", name, *options).text, name


@pytest.mark.parametrize("command", ["describe", "markdown", "chunk"])
def test_other_commands_print_the_same(command):
    assert samples.WORDS in same_as_built(command, "documents", "--json").text


@pytest.mark.parametrize("isolate", [False, True])
def test_python_reads_each_document(words_by_name, isolate):
    program = f"""import json
engine = verbatim.Engine(isolate={isolate})
for name in sys.argv[1:]: print(json.dumps(engine.open(name).text))"""
    described = built("describe", *words_by_name).records
    expected = [record["representation"]["canonicalText"] for record in described]
    assert python(program, *words_by_name).records == expected


def test_an_encoding_is_guessed():
    assert samples.RUSSIAN in same_as_built("text", "others/unlabelled.txt", "--encoding=auto").text


def test_a_citation_has_a_link():
    cite = ["cite", "documents/tides.html", "the full moon", "--base-url=https://example.org/"]
    assert "#:~:text=" in same_as_built(*cite).text


@pytest.mark.parametrize(
    ("query", "name"),
    [("closing slipways", "a.tar.gz!/packed.txt"), ("cranes", "a.zip!/zipped.txt")],
)
def test_archives_are_unpacked_and_searched_by_stems(store, query, name):
    assert name in same_as_built("search", "--any", query, store).text


def test_an_answer_is_audited(store):
    audit = same_as_built("audit", write("answer.md", ANSWER), store, "--json", code=1)
    verdicts = [record["verdict"] for record in audit.records if record.get("kind") == "quote"]
    assert verdicts == ["quoted", "altered"]
    program = """with verbatim.Store("wheel.db") as store:
    print(*(record["verdict"] for record in verbatim.audit(sys.argv[1], store).verdicts))"""
    assert python(program, ANSWER).text.split() == verdicts


@pytest.mark.parametrize("server", [["verbatim", "mcp"], ["python", "-m", "verbatim.mcp"]])
def test_mcp_is_served(store, server):
    lines = [
        request("initialize", protocolVersion="2025-06-18"),
        request("tools/list"),
        request("tools/call", name="search", arguments={"query": "deep berth"}),
    ]
    responses = inside(*server, store, stdin="\n".join(lines)).records
    assert responses == built("mcp", store, stdin="\n".join(lines)).records
    assert "report.docx" in str(responses[-1]["result"]["structuredContent"])


def test_the_samples_load_every_library_that_waits_to_be_needed():
    log = inside("verbatim", *INGEST, "--store=traced.db", LD_DEBUG="files").stderr
    for words in (["ingest", "--unpack", "others/brotli.warc"], ["search", "tides"]):
        log += inside("verbatim", *words, "--store=traced.db", LD_DEBUG="files").stderr
    started = {Path(path).name for path in re.findall(r"calling init: (.*)", log)}
    assert started >= {path.name for path in PACKAGES.glob("verbatim/lib/verbatim-*.so")} > set()


def test_no_library_is_borrowed_from_apt_or_python():
    files = [path for path in PACKAGES.glob("verbatim*/**/*") if path.is_file()]
    binaries = [path for path in files if path.read_bytes().startswith(b"\x7fELF")]
    listed = inside("ldd", *(f"/{path.relative_to(SYSTEM)}" for path in binaries)).text
    outside = set(re.findall(rf"(\S+)\.so\S* => (?!{VENV})", listed))
    assert outside == {"libc", "libm", "libgcc_s", "libstdc++", "libz", "libtesseract"}


def test_each_library_has_its_notices_and_its_source():
    (folder,) = PACKAGES.glob("verbatim-*/licenses/third-party")
    entry = r"^(lib.+)\n  Licence: .+\n  Notices: (.+)\n  Source:  \S+=\S+$"
    notices = dict(re.findall(entry, (folder / "NOTICE").read_text(), re.MULTILINE))
    assert len(notices) == len(list(PACKAGES.glob("verbatim.libs/*"))) > 0
    assert all((folder / name).stat().st_size > 0 for name in [*notices.values(), "LGPL-2.1"])


@pytest.mark.parametrize(
    ("options", "command"),
    [
        (["--user"], "/root/.local/bin/verbatim"),
        (["--target=/opt/a folder"], "/opt/a folder/bin/verbatim"),
        (["--prefix=/opt/prefix"], "/opt/prefix/local/bin/verbatim"),
    ],
)
def test_the_command_finds_its_package_outside_a_virtual_environment(options, command):
    (pip,) = SYSTEM.glob("usr/share/python-wheels/pip-*.whl")
    (wheel,) = SYSTEM.glob("opt/*.whl")
    install = ["install", "--no-index", "--no-compile", "--ignore-installed", f"/opt/{wheel.name}"]
    pip_program = ["/usr/bin/python3", f"/{pip.relative_to(SYSTEM)}/pip"]
    inside(*pip_program, *install, "--break-system-packages", *options)
    assert "6.5 m deep" in inside(command, "text", "documents/report.docx", "--isolate").text


def test_the_command_runs_through_a_link_and_as_a_module():
    inside("ln", "-s", f"{VENV}/bin/verbatim", "/opt/link")
    for command in (["/opt/link"], ["python", "-m", "verbatim"]):
        assert inside(*command, "--version") == built("--version")


def test_a_command_that_has_lost_its_package_says_so():
    inside("cp", f"{VENV}/bin/verbatim", "/mnt")
    assert "try python -m verbatim" in inside("/mnt/verbatim", "--version", code=4).stderr
