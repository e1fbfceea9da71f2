import builtins
from typing import Any

from verbatim._errors import Error

_Record = dict[str, Any]
_Batch = tuple[list[_Record], list[Error]]

def version() -> str: ...
def walk(
    paths: list[bytes], hidden: bool, follow_links: bool, /
) -> list[tuple[bytes, Error | None]]: ...

class ReadOptions:
    def __init__(
        self,
        format: str,
        encoding: str,
        media_type: str,
        limits: dict[str, int],
        base_url: str,
        fallback: str,
        ocr: str,
        ocr_languages: str,
        /,
    ) -> None: ...

class IngestOptions:
    def __init__(
        self,
        read: ReadOptions,
        name: bytes,
        index: bool,
        unpack: bool | None,
        fields: list[str],
        jobs: int,
        sync: bool,
        allow_empty: bool,
        transcript: bytes | None,
        /,
    ) -> None: ...

class Engine:
    def __init__(
        self,
        plugins: list[str] | None,
        plugin_dirs: list[bytes],
        isolate: bool,
        timeout_milliseconds: int | None,
        /,
    ) -> None: ...
    def plugin_ids(self) -> list[str]: ...
    def plugin_problems(self) -> list[tuple[str, str]]: ...
    def open_file(self, path: bytes, name: bytes, options: ReadOptions, /) -> Document: ...
    def open_bytes(self, content: bytes, name: bytes, options: ReadOptions, /) -> Document: ...

class Document:
    def name(self) -> str: ...
    def id(self) -> str: ...
    def text(self) -> str: ...
    def main_text(self) -> str: ...
    def markdown(self, main: bool, /) -> str: ...
    def parts(self) -> list[_Record]: ...
    def part(self, name: bytes, /) -> bytes: ...
    def detect(self, explain: bool, /) -> _Record: ...
    def describe(self, source_map: bool, fields: list[str], /) -> _Record: ...
    def observe(
        self,
        selector: str,
        argument: bytes | None,
        ignore_case: bool,
        regex: bool,
        main: bool,
        fields: list[str],
        /,
    ) -> list[_Record]: ...
    def cite_quote(
        self, quote: bytes, max_errors: int, partial_words: bool, /
    ) -> list[_Record]: ...
    def cite_range(self, start: int, end: int, /) -> _Record | None: ...
    def resolve(self, citation: _Record, max_errors: int | None, /) -> _Record: ...
    def diff(self, newer: Document, /) -> list[_Record]: ...
    def chunks(
        self, max_chars: int, overlap: int, main: bool, markdown: bool, fields: list[str], /
    ) -> list[_Record]: ...

class Audit:
    def __init__(
        self,
        answer: bytes,
        question: bytes,
        sources: dict[bytes, bytes],
        strict: bool,
        quotes_only: bool,
        lines: bool,
        /,
    ) -> None: ...
    def look_in(self, document: Document, /) -> None: ...
    def verdicts(self) -> list[_Record]: ...
    def summary(self) -> _Record: ...
    def report(self) -> str: ...

class Selection:
    def __init__(
        self, include: list[bytes], exclude: list[bytes], formats: list[str], /
    ) -> None: ...

longest_mcp_request: int

def doubts_about_scope(path: bytes, scope: Selection, /) -> list[bytes]: ...

class Store:
    def __init__(self, path: bytes, create: bool, read_only: bool, /) -> None: ...
    @staticmethod
    def in_scope(path: bytes, scope: Selection, /) -> Store: ...
    def interrupt(self) -> None: ...
    def close(self) -> None: ...
    def ingest_paths(
        self,
        engine: Engine,
        paths: builtins.list[bytes],
        hidden: bool,
        follow_links: bool,
        selection: Selection,
        options: IngestOptions,
        /,
    ) -> _Batch: ...
    def ingest_bytes(self, engine: Engine, content: bytes, options: IngestOptions, /) -> _Batch: ...
    def merge(self, paths: builtins.list[bytes], jobs: int, /) -> _Batch: ...
    def refresh(
        self,
        engine: Engine,
        references: builtins.list[bytes],
        options: ReadOptions,
        index: bool,
        jobs: int,
        /,
    ) -> _Batch: ...
    def verify(self, jobs: int, /) -> _Batch: ...
    def search(
        self,
        engine: Engine,
        query: bytes,
        top: int,
        all_versions: bool,
        fields: builtins.list[str],
        any: bool,
        main: bool,
        selection: Selection,
        after: bytes,
        before: bytes,
        author: bytes,
        /,
    ) -> _Batch: ...
    def list(
        self, engine: Engine, current: bool, unreadable: bool, selection: Selection, /
    ) -> builtins.list[_Record]: ...
    def remove(
        self, engine: Engine, references: builtins.list[bytes], dry_run: bool, /
    ) -> _Batch: ...
    def missing_originals(self) -> builtins.list[_Record]: ...
    def diff(self, engine: Engine, name: bytes, /) -> builtins.list[_Record]: ...
    def mcp_response(self, engine: Engine, line: bytes, /) -> bytes: ...
    def open(self, engine: Engine, reference: bytes, options: ReadOptions, /) -> Document: ...
    def materialize(self, reference: bytes, /) -> bytes: ...
    def materialize_to(self, reference: bytes, path: bytes, /) -> None: ...
    def resolve(
        self, engine: Engine, citation: _Record, max_errors: int | None, latest: bool, /
    ) -> _Record: ...
    def audit(self, engine: Engine, quotes: Audit, /) -> _Batch: ...
