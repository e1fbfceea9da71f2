"""How a job reads its sources and cuts their text."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

import verbatim


@dataclass(frozen=True, kw_only=True)
class Options:
    """Each field means what it does in `Engine`, `Store.ingest` or `Document.chunks`."""

    plugins: Sequence[str] | None = None
    plugin_dirs: Sequence[str] = ()
    isolate: bool = False
    timeout: float | None = None
    format: str | None = None
    encoding: str | None = None
    limits: Mapping[str, int] = field(default_factory=dict)
    hidden: bool = False
    follow_links: bool = False
    index: bool = False
    max_chars: int = 1500
    overlap: int = 0
    main: bool = False
    markdown: bool = False

    def engine(self) -> verbatim.Engine:
        return verbatim.Engine(
            self.plugins, self.plugin_dirs, isolate=self.isolate, timeout=self.timeout
        )

    def check(self) -> None:
        """Raises a UsageError now, for what would otherwise fail every task."""
        empty = self.engine().open(
            b"",
            format=self.format,
            encoding=self.encoding,
            limits=self.limits,
        )
        with suppress(verbatim.Decline):
            empty.chunks(self.max_chars, overlap=self.overlap)
