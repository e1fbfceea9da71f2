"""The plugins of tests/plugins, which the build keeps apart from the shipped ones."""

from conftest import BINARY


def library(plugin):
    return BINARY.parents[1] / "tests/plugins" / plugin / f"{plugin}.so"


def loading(*plugins):
    """The options that load these plugins."""
    return [f"--plugin-dir={library(plugin).parent}" for plugin in plugins]
