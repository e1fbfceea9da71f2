"""The plugins of tests/plugins, which the build keeps apart from the shipped ones."""

from conftest import BINARY


def library(plugin):
    return BINARY.parents[1] / "tests/plugins" / plugin / f"{plugin}.so"


def shipped(plugin):
    """The shipped library that has this format."""
    libraries = BINARY.parents[1].glob("lib/verbatim/plugins/*.so")
    return next(path for path in libraries if plugin in path.stem.split("+"))


def loading(*plugins):
    """The options that load these plugins."""
    return [f"--plugin-dir={library(plugin).parent}" for plugin in plugins]
