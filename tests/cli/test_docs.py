"""The README and the pages of docs/ print what they show, and their links lead somewhere.

The commands of a page's ```console blocks run in order, each in a shell of its own, in a fresh
folder that has a copy of examples/. What follows a command is its standard output and error, where

- `...` stands for any text within a line, or by itself for any lines;
- `/home/me` is the folder;
- a line of JSON may be wrapped after a comma or a bracket, if the next line is indented.

`echo $?` gives the exit code of the command before it.
"""

import re
import shutil
import subprocess
import time

import pytest
from built_for_tests import library
from conftest import ROOT

PAGES = ["README.md", *sorted(str(path.relative_to(ROOT)) for path in ROOT.glob("docs/**/*.md"))]
FENCED = re.compile(r"^```(\w*)\n(.*?)^```$", re.DOTALL | re.MULTILINE)
STEP = re.compile(r"^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", re.MULTILINE)

# The example adapters that a page has its reader build, into build/.
ADAPTERS = {"docs/guide/adapter.md": ["text", "bundle"]}


def steps_of(page):
    """Each command of a page, with the output that is shown for it."""
    blocks = FENCED.findall((ROOT / page).read_text("utf-8"))
    sessions = [block for language, block in blocks if language == "console"]
    assert all(session.startswith("$ ") for session in sessions), page
    return [step for session in sessions for step in STEP.findall(session)]


def is_shown(printed, shown):
    lines = re.sub(r'(?<=[,\[{])\n +(?=["{])', "", shown).splitlines(keepends=True)
    patterns = (
        r"(?:.*\n)*" if line == "...\n" else ".*".join(map(re.escape, line.split("...")))
        for line in lines
    )
    return re.fullmatch("".join(patterns), printed) is not None


def outputs_of(commands, verbatim, adapters):
    folder = verbatim.folder
    shutil.copytree(ROOT / "examples", folder / "examples")
    links = {"scripts/run": verbatim.binary} | {f"build/{a}.so": library(a) for a in adapters}
    for name, target in links.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).symlink_to(target)
    path = f"{verbatim.binary.parent}:{verbatim.environment['PATH']}"
    code = 0
    for command in commands:
        if "--sync" in command:
            # A sync trusts a file's times only once the file system's clock has ticked.
            time.sleep(0.05 if folder.stat().st_ctime_ns % 10**9 else 2.05)
        done = subprocess.run(
            ["bash", "-c", f"(exit {code}); {command}"],
            cwd=folder,
            env=verbatim.environment | {"PATH": path, "LC_ALL": "C"},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            timeout=120,
        )
        code = done.returncode
        printed = done.stdout.decode().replace(str(folder), "/home/me")
        yield printed if printed.endswith("\n") or not printed else printed + "\n"


def prose_of(path):
    return FENCED.sub("", path.read_text("utf-8"))


def anchors_of(path):
    """The anchors that GitHub makes for the headings of a page."""
    headings = re.findall(r"^#+ (.*)", prose_of(path), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


@pytest.mark.needs("html", "markdown", "docx", "pdf", "mail", "image")  # The full build.
@pytest.mark.parametrize("page", [page for page in PAGES if steps_of(page)])
def test_each_command_prints_what_the_page_shows(verbatim, page):
    adapters = ADAPTERS.get(page, [])
    if not all(library(adapter).exists() for adapter in adapters):
        pytest.skip("the example adapters are not built")
    commands, outputs = zip(*steps_of(page), strict=True)
    for command, shown, printed in zip(
        commands, outputs, outputs_of(commands, verbatim, adapters), strict=True
    ):
        assert is_shown(printed, shown), f"$ {command}\n{printed}but the page shows\n{shown}"


@pytest.mark.parametrize("page", PAGES)
def test_each_link_leads_to_a_file_and_a_heading(page):
    path = ROOT / page
    prose = re.sub(r"`[^`]*`", "", prose_of(path))
    for link in re.findall(r"\]\((?!\w+:)([^)]+)\)", prose):
        name, _, anchor = link.partition("#")
        target = path.parent / name if name else path
        assert target.exists(), link
        assert not anchor or anchor in anchors_of(target), link


@pytest.mark.parametrize(
    ("printed", "shown", "agrees"),
    [
        ("one\ntwo\nthree\n", "one\n...\n", True),
        ("one two three\n", "one ... three\n", True),
        ('{"a":1,"b":2}\n', '{"a":1,\n "b":2}\n', True),
        ("one\ntwo\n", "one\n", False),
        ("one\ntwo\n", "one...\n", False),
        ("one\ntwo\n", "...\nthree\n", False),
        ("6x5\n", "6.5\n", False),
        ("an error\n", "", False),
    ],
)
def test_only_dots_stand_for_other_output(printed, shown, agrees):
    assert is_shown(printed, shown) == agrees


def test_the_first_guide_is_found_to_have_commands():
    assert len(steps_of("docs/guide/folder.md")) > 8


def test_the_readme_leads_to_every_page():
    linked = re.findall(r"\]\(([^)#]+)", prose_of(ROOT / "README.md"))
    folders = tuple(link for link in linked if link.endswith("/"))
    assert [page for page in PAGES[1:] if page not in linked and not page.startswith(folders)] == []
