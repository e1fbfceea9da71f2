import importlib.metadata
import os
import shutil
from contextlib import suppress
from pathlib import Path

import pytest
import verbatim

PACKAGE = Path(verbatim.__file__).parent.resolve()


def mapped_files():
    return {
        Path(line.split(maxsplit=5)[-1])
        for line in Path("/proc/self/maps").read_text().splitlines()
    }


def test_the_library_and_every_adapter_come_from_the_wheel():
    data = {"csv", "json", "notebook", "plain", "subtitles"}
    office = {"docx", "epub", "odp", "ods", "odt", "pptx", "xlsx"}
    old = {"doc", "msg", "ole", "ppt", "rtf", "xls", "xlsb"}
    others = {"html", "image", "mail", "markdown", "pdf", "raw", "xml"}
    assert set(verbatim.Engine().plugins) == data | office | old | others
    for name in ("libverbatim.so", "markdown.so"):
        (path,) = (path for path in mapped_files() if path.name.startswith(name))
        assert path.is_relative_to(PACKAGE)


def test_the_package_is_typed_and_has_the_version_of_the_library():
    assert (PACKAGE / "py.typed").exists()
    assert verbatim.__version__ == importlib.metadata.version("verbatim")


@pytest.mark.parametrize(
    ("plugins", "loaded"), [(["xml"], {"xml"}), ("html,xml", {"html", "xml"}), ([], set())]
)
def test_an_engine_has_only_the_chosen_plugins(plugins, loaded):
    engine = verbatim.Engine(plugins=plugins)
    assert set(engine.plugins) == loaded | {"raw"}
    assert engine.open("field-log.md").format == "raw"
    with verbatim.Store("verbatim.db", engine=engine) as store:
        assert store.ingest("field-log.md")[0]["document"]["format"] == "raw"


def test_plugin_folders_come_first(folder):
    shutil.copy(PACKAGE / "lib/verbatim/plugins/xml.so", folder)
    with pytest.warns(RuntimeWarning, match="xml.so"):  # The package's own is now a duplicate.
        engine = verbatim.Engine(plugin_dirs=[folder])
    assert engine.open("harbour.xml").format == "xml"
    assert folder / "xml.so" in mapped_files()


def test_a_broken_plugin_is_a_warning_and_the_others_work(folder):
    (folder / "broken.so").write_text("not a library")
    with pytest.warns(RuntimeWarning, match="broken.so"):
        assert verbatim.Engine(plugin_dirs=folder).open("tides.html").format == "html"


def child_programs():
    for status in Path("/proc").glob("[0-9]*/status"):
        with suppress(OSError):  # It may end at any time.
            if f"\nPPid:\t{os.getpid()}\n" in status.read_text(errors="replace"):
                yield status.with_name("exe").readlink()


def test_isolated_plugins_run_in_the_worker_of_the_wheel():
    doc = verbatim.Engine(isolate=True, timeout=30).open("tides.html")
    assert doc.describe() == verbatim.open("tides.html").describe()
    assert PACKAGE / "lib/verbatim/verbatim-worker" in child_programs()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"plugins": ["dvi"]}, "dvi"),
        ({"plugin_dirs": ["gone"]}, "gone"),
        ({"timeout": 1}, "isolate"),
        ({"isolate": True, "timeout": 0}, "above 0"),
    ],
)
def test_a_bad_choice_is_refused(options, message):
    with pytest.raises(verbatim.UsageError, match=message):
        verbatim.Engine(**options)


def test_choosing_a_text_profile_is_refused_with_what_to_do(monkeypatch):
    with verbatim.Store("verbatim.db") as store:
        store.ingest("tides.html")
        for call in [
            verbatim.open,
            verbatim.Engine().open,
            store.ingest,
            store.open,
            store.refresh,
        ]:
            with pytest.raises(verbatim.UsageError, match="one text; leave it out"):
                call("tides.html", text_profile=1)
    monkeypatch.setenv("VERBATIM_TEXT_PROFILE", "1")
    with pytest.raises(verbatim.UsageError, match="unset it"):
        verbatim.Engine()


def test_the_wheel_reads_a_compound_file():
    document = verbatim.open(Path(__file__).parents[2] / "examples/old/dues.doc")
    assert document.text == "The fee for a berth is 35 crowns a night."
