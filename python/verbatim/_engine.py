"""Sets of plugins, and opening a source with one."""

import functools
import math
import warnings
from collections.abc import Iterable

from verbatim import _native
from verbatim._arguments import (
    Content,
    Limits,
    Names,
    Ocr,
    Path,
    name_bytes,
    names_list,
    path_bytes,
    paths_bytes,
    read_options,
    refuses_text_profile,
)
from verbatim._document import Document
from verbatim._errors import UsageError

_LONGEST_TIMEOUT = 1_000_000


class Engine:
    """A set of loaded plugins, which threads may share.

    `plugins` are the ids to load, by default all that are found; "raw" is always loaded.
    `plugin_dirs` are searched first, then VERBATIM_PLUGIN_PATH, then the package's own folder.
    With `isolate`, plugins run in worker processes, where a call may take `timeout` seconds.
    A library that is found and cannot be loaded is reported as a RuntimeWarning.
    """

    __module__ = "verbatim"

    def __init__(
        self,
        plugins: Names | None = None,
        plugin_dirs: Path | Iterable[Path] = (),
        *,
        isolate: bool = False,
        timeout: float | None = None,
    ) -> None:
        if timeout is not None and not (isolate and 0 < timeout <= _LONGEST_TIMEOUT):
            raise UsageError(
                "usage", f"timeout needs isolate=True, and up to {_LONGEST_TIMEOUT} seconds above 0"
            )
        self._native = _native.Engine(
            None if plugins is None else names_list(plugins),
            paths_bytes(plugin_dirs),
            isolate,
            None if timeout is None else math.ceil(timeout * 1000),
        )
        for path, cause in self._native.plugin_problems():
            warnings.warn(f"the plugin {path} is not loaded: {cause}", RuntimeWarning, stacklevel=2)

    def __repr__(self) -> str:
        return f"verbatim.Engine(plugins={self.plugins!r})"

    @property
    def plugins(self) -> list[str]:
        """The ids of the plugins that are loaded."""
        return self._native.plugin_ids()

    @refuses_text_profile
    def open(
        self,
        source: Path | Content,
        *,
        name: Path | None = None,
        format: str | None = None,
        encoding: str | None = None,
        media_type: str | None = None,
        limits: Limits | None = None,
        base_url: str | None = None,
        fallback: str | None = None,
        ocr: Ocr = "auto",
        ocr_language: Names | None = None,
    ) -> Document:
        """As `verbatim.open`, with the plugins of this engine."""
        options = read_options(
            format, encoding, media_type, limits, base_url, fallback, ocr, ocr_language
        )
        given = b"" if name is None else name_bytes(name)
        if isinstance(source, bytes | bytearray | memoryview):
            return Document(self._native.open_bytes(bytes(source), given, options))
        path = path_bytes(source)
        return Document(self._native.open_file(path, given or path, options))


@functools.cache
def default_engine() -> Engine:
    return Engine()


@refuses_text_profile
def open(
    source: Path | Content,
    *,
    name: Path | None = None,
    format: str | None = None,
    encoding: str | None = None,
    media_type: str | None = None,
    limits: Limits | None = None,
    base_url: str | None = None,
    fallback: str | None = None,
    ocr: Ocr = "auto",
    ocr_language: Names | None = None,
) -> Document:
    """Reads a file, given by its path, or bytes. A str is always a path.

    `name` stands in for the file name, and `media_type` for a Content-Type header: both are hints.
    `format` is a plugin's id, in place of detection. `encoding` is "auto" or a label; without it
    only UTF-8 is text. `limits` changes limits by name, as in {"depth": 500}. `base_url`
    is where the source is on the web. `fallback`, such as "plain", is the format of all other text.
    Scans are read by OCR when their text is first needed; `ocr_language` is such as "deu+eng".
    """
    return default_engine().open(
        source,
        name=name,
        format=format,
        encoding=encoding,
        media_type=media_type,
        limits=limits,
        base_url=base_url,
        fallback=fallback,
        ocr=ocr,
        ocr_language=ocr_language,
    )
