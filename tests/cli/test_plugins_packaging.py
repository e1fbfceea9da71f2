"""What is installed beside the program: the plugins, the man page and the completion."""

import re
import subprocess

import pytest
from built_for_tests import library
from conftest import BINARY, ROOT

PLUGINS = sorted(BINARY.parents[1].glob("lib/verbatim/plugins/*.so"))


def commands(verbatim):
    return re.findall(r"^  ([a-z]+)  ", verbatim("--help").text, re.MULTILINE)


def options(verbatim, command):
    return re.findall(r"^  (?:-., )?(--[\w-]+)", verbatim(command, "--help").text, re.MULTILINE)


def complete(verbatim, *words):
    script = """source "$1"; shift; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1))
        _verbatim "$1" "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo "${COMPREPLY[@]}" """
    command = ["bash", "-c", script, "-", ROOT / "packaging/completion.bash", BINARY, *words]
    return subprocess.check_output(command, env=verbatim.environment, text=True).split()


@pytest.mark.unsanitized
@pytest.mark.parametrize("plugin", PLUGINS, ids=lambda path: path.stem)
def test_a_plugin_that_every_command_loads_is_light_and_exports_one_function(plugin):
    dynamic = subprocess.check_output(["objdump", "-p", plugin], text=True).splitlines()
    needed = {line.split()[1].split(".")[0] for line in dynamic if "NEEDED" in line}
    others = needed - {"libc", "libm", "libstdc++", "libgcc_s"}
    assert others == ({"libexpat"} if plugin.stem == "xml" else set())
    exported = subprocess.check_output(["nm", "-D", "--defined-only", plugin], text=True)
    assert exported.split()[2::3] == ["verbatim_plugin_entry"]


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
