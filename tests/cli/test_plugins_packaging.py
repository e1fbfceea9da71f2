"""The man page and the completion say what the program's help says."""

import re
import subprocess

import pytest
from built_for_tests import library
from conftest import BINARY, ROOT


def commands(verbatim):
    return re.findall(r"^  ([a-z]+)  ", verbatim("--help").text, re.MULTILINE)


def options(verbatim, command):
    return re.findall(r"^  (?:-., )?(--[\w-]+)", verbatim(command, "--help").text, re.MULTILINE)


def complete(verbatim, *words):
    script = """source "$1"; shift; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
        _verbatim "$1" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo "${COMPREPLY[@]}" """
    command = ["bash", "-c", script, "-", ROOT / "packaging/completion.bash", BINARY, *words]
    return subprocess.check_output(command, env=verbatim.environment, text=True).split()


def test_the_man_page_has_an_entry_for_every_option_of_every_command(verbatim):
    page = (BINARY.parents[1] / "packaging/verbatim.1").read_text().replace("\\-", "-")
    sections = dict(re.findall(r"^\.SH VERBATIM (\w+)\n(.*?)(?=^\.SH)", page, re.S | re.M))
    assert [name.lower() for name in sections] == commands(verbatim) != []
    for name, section in sections.items():
        entries = re.findall(r"^\.TP\n\\fB(?:-., )?(--[\w-]+)", section, re.MULTILINE)
        assert entries == options(verbatim, name.lower())


def test_completion_offers_every_command_and_option(verbatim):
    assert complete(verbatim, "") == [*commands(verbatim), "--help", "--version"]
    for command in commands(verbatim):
        assert complete(verbatim, command, "--") == options(verbatim, command)


@pytest.mark.parametrize(
    ("words", "offers"),
    [
        (["observe", "a.srt", "--srt"], ["--srt-cues"]),
        (["text", "--as", "sub"], ["subtitles"]),
        (["describe", "--offset-unit", "=", "u"], ["utf16"]),
        (["plugins", "c"], ["check"]),
        (["text", "a"], []),
    ],
)
def test_completion_knows_installed_plugins_and_leaves_files_to_the_shell(verbatim, words, offers):
    verbatim.environment["VERBATIM_PLUGIN_PATH"] = str(library("subtitles").parent)
    assert complete(verbatim, *words) == offers
