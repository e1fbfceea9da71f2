"""The store: one file that keeps sources byte for byte, with their names and a search index."""

import builtins
import datetime
import os
from collections.abc import Iterable, Iterator
from typing import overload

from verbatim import _native
from verbatim._arguments import (
    Content,
    Limits,
    Names,
    Ocr,
    Path,
    count,
    day_bytes,
    job_count,
    name_bytes,
    names_list,
    optional_count,
    path_bytes,
    paths_bytes,
    read_options,
    refuses_text_profile,
    selection,
    text_bytes,
)
from verbatim._document import Document, Record, checked_citation
from verbatim._engine import Engine, default_engine
from verbatim._errors import Decline, Error, UsageError
from verbatim._fields import with_fields_checked
from verbatim._handles import Handles


def _records_of(batch: tuple[list[Record], list[Error]], check: bool) -> list[Record]:
    records, failures = batch
    if not (check and failures):
        return records
    first = failures[0]
    if len(failures) > 1:
        first.args = (f"{first} (and {len(failures) - 1} more; check=False returns them all)",)
    raise first


def _as_file(path: bytes) -> bytes:
    """A walk would take these names for standard input and for an id."""
    return b"./" + path if path == b"-" or path.startswith(b"sha256:") else path


class Store:
    """A store, which threads may share and other processes may use at the same time.

    Only `ingest` and `merge` create the file. A *reference* is an id, of which eight digits are
    enough, or a name, which stands for its latest version.

    One bad source never stops a call over many. With `check`, the first failure is raised once
    the rest is done; without it, each is a record {"source", "error"} among the others.
    """

    __module__ = "verbatim"

    def __init__(self, path: Path, *, engine: Engine | None = None) -> None:
        self._path = os.path.join(os.getcwdb(), path_bytes(path))
        self._engine = (engine or default_engine())._native
        self._handles = Handles(self._path)

    def __repr__(self) -> str:
        return f"verbatim.Store({os.fsdecode(self._path)!r})"

    def __enter__(self) -> "Store":
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        """Lets go of the file. Documents that were opened from it stay usable."""
        self._handles.close()

    @refuses_text_profile
    def ingest(
        self,
        source: Path | Iterable[Path] | Content,
        *,
        name: Path | None = None,
        format: str | None = None,
        encoding: str | None = None,
        media_type: str | None = None,
        limits: Limits | None = None,
        fallback: str | None = None,
        ocr: Ocr = "auto",
        ocr_language: Names | None = None,
        transcript: Path | None = None,
        unpack: bool | None = None,
        sync: bool = False,
        allow_empty: bool = False,
        include: Names | None = None,
        exclude: Names | None = None,
        hidden: bool = False,
        follow_links: bool = False,
        index: bool = True,
        jobs: int | None = None,
        fields: Names | None = ("document", "archive", "warnings"),
        check: bool = True,
    ) -> builtins.list[Record]:
        """Stores files, folders or bytes, and returns a descriptor for each source, in order.

        A source that is declined is stored all the same. The files in ZIP, tar, mbox and mail files
        are stored too, unless `unpack` is False; if it is True, so are the pages of web archives.
        `fallback`, such as "plain", is the format of all other text. `sync` passes over files that
        have not changed, and retires the names of those that are gone; the record of each has that
        `status`. It fails for a folder that has no files left, unless `allow_empty` is given.
        `include` and `exclude` are patterns as in .gitignore. `hidden` takes a folder's hidden
        entries. A link that leads out of a folder is passed over with a UserWarning, unless
        `follow_links` is given. Without `index` the first search does the indexing.
        `fields=None` gives whole descriptors, text included.

        Scans are read by OCR after all else is stored, so their descriptors come last. `transcript`
        is a file of hOCR or ALTO, to keep as the words of a single scan.
        """
        read = read_options(format, encoding, media_type, limits, None, fallback, ocr, ocr_language)
        given = b"" if name is None else name_bytes(name)
        options = _native.IngestOptions(
            read,
            given,
            index,
            unpack,
            names_list(fields),
            job_count(jobs),
            sync,
            allow_empty,
            None if transcript is None else path_bytes(transcript),
        )
        if isinstance(source, bytes | bytearray | memoryview):
            if unpack:
                raise UsageError("usage", "unpack needs the path of an archive, not its bytes")
            content = bytes(source)
            batch = self._handles.run_long(
                lambda store: store.ingest_bytes(self._engine, content, options), create=True
            )
        else:
            paths = [_as_file(path) for path in paths_bytes(source)]
            if (given or transcript) and (len(paths) != 1 or os.path.isdir(paths[0])):
                what = "name" if given else "transcript"
                raise UsageError("usage", f"{what} needs a single file, or bytes")
            chosen = selection(include, exclude)
            batch = self._handles.run_long(
                lambda store: store.ingest_paths(
                    self._engine, paths, hidden, follow_links, chosen, options
                ),
                create=True,
            )
        return _records_of(batch, check)

    def search(
        self,
        query: str,
        *,
        any: bool = False,
        top: int = 10,
        main: bool = False,
        include: Names | None = None,
        exclude: Names | None = None,
        formats: Names | None = None,
        after: str | datetime.date | None = None,
        before: str | datetime.date | None = None,
        author: str | None = None,
        all_versions: bool = False,
        fields: Names | None = None,
        check: bool = True,
    ) -> builtins.list[Record]:
        """The best passages that hold all the words and "phrases" of the query, the best first.

        With `any` the query is a question: passages are ranked by any of its words, and their
        stems. `main` leaves out navigation. `include` and `exclude` are patterns as in .gitignore.
        `after` and `before` keep the documents whose own date is on or after a day, and before one.
        `author` keeps those with an author that has all its words.
        """
        words, most = text_bytes("the query", query), count("top", top, least=1)
        names, chosen = names_list(fields), selection(include, exclude, formats)
        byline = (
            day_bytes("after", after),
            day_bytes("before", before),
            b"" if author is None else text_bytes("author", author),
        )
        batch = self._handles.run_long(
            lambda store: store.search(
                self._engine, words, most, all_versions, names, any, main, chosen, *byline
            )
        )
        return with_fields_checked(_records_of(batch, check), names)

    def documents(
        self,
        *,
        include: Names | None = None,
        exclude: Names | None = None,
        formats: Names | None = None,
    ) -> Iterator[Document]:
        """The latest version of every name, under that name.

        It leaves out the retired, the opaque, and pictures that have no words.
        """
        for version in self.list(current=True, include=include, exclude=exclude, formats=formats):
            is_photograph = version.get("decline", {}).get("reason") == "picture"
            if version["document"]["format"] not in (None, "raw") and not is_photograph:
                yield self.open(version["source"])

    def diff(self, name: Path) -> builtins.list[Record]:
        """As `verbatim.diff`, from the version of a name before its latest."""
        encoded = name_bytes(name)
        return self._handles.run(lambda store: store.diff(self._engine, encoded))

    @refuses_text_profile
    def open(
        self,
        reference: Path,
        *,
        format: str | None = None,
        encoding: str | None = None,
        limits: Limits | None = None,
        base_url: str | None = None,
        fallback: str | None = None,
    ) -> Document:
        """A stored source, read as it was ingested unless an argument says otherwise."""
        name = name_bytes(reference)
        options = read_options(format, encoding, None, limits, base_url, fallback)
        return Document(self._handles.run(lambda store: store.open(self._engine, name, options)))

    @overload
    def materialize(self, reference: Path) -> bytes: ...

    @overload
    def materialize(self, reference: Path, to: Path) -> None: ...

    def materialize(self, reference: Path, to: Path | None = None) -> bytes | None:
        """The original bytes, checked against their hash; or streams them to the file `to`."""
        name = name_bytes(reference)
        if to is None:
            return self._handles.run(lambda store: store.materialize(name))
        path = path_bytes(to)
        return self._handles.run_long(lambda store: store.materialize_to(name, path))

    def resolve(
        self, citation: Record, *, max_errors: int | None = None, latest: bool = False
    ) -> Record:
        """Checks a citation against the stored source that it names, and adds its `status`.

        With `latest`, it looks in the latest version of that source's name.
        """
        record, most = checked_citation(citation), optional_count("max_errors", max_errors)
        return self._handles.run(lambda store: store.resolve(self._engine, record, most, latest))

    def _look_for(self, audit: _native.Audit) -> None:
        _, failures = self._handles.run_long(lambda store: store.audit(self._engine, audit))
        _records_of(([], [one for one in failures if not isinstance(one, Decline)]), True)

    def list(
        self,
        *,
        current: bool = False,
        unreadable: bool = False,
        include: Names | None = None,
        exclude: Names | None = None,
        formats: Names | None = None,
    ) -> builtins.list[Record]:
        """A record for each version: by name, and the oldest first.

        With `current`, only the latest of each name, unless that is retired. Each says whether it
        is `readable`, and has its `decline` and `warnings`. `unreadable` gives those with no text.
        """
        chosen = selection(include, exclude, formats)
        return self._handles.run_long(
            lambda store: store.list(self._engine, current, unreadable, chosen)
        )

    def missing_originals(self) -> builtins.list[Record]:
        """The revisits of web archives that wait for their originals to be ingested or merged."""
        return self._handles.run_long(lambda store: store.missing_originals())

    def remove(
        self, reference: Path | Iterable[Path], *, dry_run: bool = False
    ) -> builtins.list[Record]:
        """Removes a source with all its names, a name with all its versions, or a folder's names.

        Returns the versions that went, or with `dry_run` would go. Several at once are quicker.
        """
        several = [reference] if isinstance(reference, str | bytes | os.PathLike) else reference
        names = [name_bytes(each) for each in several]
        batch = self._handles.run_long(lambda store: store.remove(self._engine, names, dry_run))
        return _records_of(batch, True)

    def merge(
        self, stores: Path | Iterable[Path], *, jobs: int | None = None, check: bool = True
    ) -> builtins.list[Record]:
        """Adds the sources and names of other stores, checked by hash. Returns the failures."""
        paths, threads = paths_bytes(stores), job_count(jobs)
        batch = self._handles.run_long(lambda store: store.merge(paths, threads), create=True)
        return _records_of(batch, check)

    @refuses_text_profile
    def refresh(
        self,
        references: Path | Iterable[Path] | None = None,
        *,
        format: str | None = None,
        encoding: str | None = None,
        limits: Limits | None = None,
        fallback: str | None = None,
        ocr: Ocr = "auto",
        ocr_language: Names | None = None,
        index: bool = True,
        jobs: int | None = None,
        check: bool = True,
    ) -> builtins.list[Record]:
        """Detects sources again, by default all, and reads by OCR the scans that it has not read.

        None loses its text, or a format that was chosen. Returns a record for each version, whose
        `status` is "unchanged", or "refreshed" with its `previous` reading.
        """
        read = read_options(format, encoding, None, limits, None, fallback, ocr, ocr_language)
        threads = job_count(jobs)
        if isinstance(references, str | bytes | os.PathLike):
            references = [references]
        names = [name_bytes(reference) for reference in references or ()]
        if references is not None and not names:
            return []
        batch = self._handles.run_long(
            lambda store: store.refresh(self._engine, names, read, index, threads)
        )
        return _records_of(batch, check)

    def verify(self, *, jobs: int | None = None, check: bool = True) -> builtins.list[Record]:
        """Checks every source against its hash, then the file itself. Returns the failures."""
        threads = job_count(jobs)
        return _records_of(self._handles.run_long(lambda store: store.verify(threads)), check)
