"""Checks the caller's arguments, and puts them in the form that the extension takes."""

import datetime
import functools
import operator
import os
from collections.abc import Callable, Iterable, Mapping
from typing import Literal, ParamSpec, TypeAlias, TypeVar

from verbatim import _native
from verbatim._errors import UsageError

Path: TypeAlias = str | os.PathLike[str]
Content: TypeAlias = bytes | bytearray | memoryview
Names: TypeAlias = str | Iterable[str]
Limits: TypeAlias = Mapping[str, int]
Ocr: TypeAlias = Literal["auto", "all", "off"]

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")

NO_TEXT_PROFILE = (
    "is gone, since each format has one text; leave it out. Saved citations resolve without it"
)
_USUAL_READING = _native.ReadOptions("", "", "", {}, "", "", "auto", "")


def text_bytes(what: str, text: str) -> bytes:
    """Undoes the decoding of a record's strings, so bytes that were not UTF-8 come back."""
    if not isinstance(text, str):
        raise TypeError(f"{what} must be a str, not {type(text).__name__}")
    return text.encode("utf-8", "surrogateescape")


def name_bytes(name: Path) -> bytes:
    """A name in the store or in a record, which need not be that of a file."""
    return text_bytes("a name", name) if isinstance(name, str) else os.fsencode(name)


def path_bytes(path: Path) -> bytes:
    encoded = os.fsencode(path)
    if b"\0" in encoded:  # The system would take it for the end, and open another file.
        raise UsageError("usage", f"the path {os.fspath(path)!r} holds a NUL character")
    return encoded


def paths_bytes(paths: Path | Iterable[Path]) -> list[bytes]:
    if isinstance(paths, str | os.PathLike):
        return [path_bytes(paths)]
    return [path_bytes(path) for path in paths]


def names_list(names: Names | None) -> list[str]:
    """One string is split at its commas, as on the command line."""
    return names.split(",") if isinstance(names, str) else list(names or ())


def selection(
    include: Names | None, exclude: Names | None, formats: Names | None = None
) -> _native.Selection:
    """One string is one pattern, as that may hold a comma."""

    def patterns(given: Names | None) -> list[bytes]:
        return [
            text_bytes("a pattern", each)
            for each in ([given] if isinstance(given, str) else given or ())
        ]

    return _native.Selection(patterns(include), patterns(exclude), names_list(formats))


def count(what: str, number: int, least: int = 0, most: int = 2**63 - 1) -> int:
    whole = operator.index(number)
    if not least <= whole <= most:
        bound = f"at least {least}" if whole < least else f"at most {most}"
        raise UsageError("usage", f"{what} must be {bound}, not {number}")
    return whole


def optional_count(what: str, number: int | None) -> int | None:
    return None if number is None else count(what, number)


def day_bytes(what: str, day: str | datetime.date | None) -> bytes:
    """Of a datetime, only the day counts."""
    if isinstance(day, datetime.date):
        return day.isoformat().partition("T")[0].encode()
    return b"" if day is None else text_bytes(what, day)


def job_count(jobs: int | None) -> int:
    return 0 if jobs is None else count("jobs", jobs, least=1, most=1024)


def refuses_text_profile(function: Callable[_Arguments, _Result]) -> Callable[_Arguments, _Result]:
    """Says what to do, where Python would only call the argument unexpected."""

    @functools.wraps(function)
    def checked(*arguments: _Arguments.args, **keywords: _Arguments.kwargs) -> _Result:
        if "text_profile" in keywords:
            raise UsageError("usage", f"text_profile {NO_TEXT_PROFILE}")
        return function(*arguments, **keywords)

    return checked


def read_options(
    format: str | None,
    encoding: str | None,
    media_type: str | None,
    limits: Limits | None,
    base_url: str | None = None,
    fallback: str | None = None,
    ocr: Ocr = "auto",
    ocr_language: Names | None = None,
) -> _native.ReadOptions:
    given = (format, encoding, media_type, limits, base_url, fallback, ocr_language)
    if ocr == "auto" and not any(given):
        return _USUAL_READING
    return _native.ReadOptions(
        format or "",
        encoding or "",
        media_type or "",
        {name: count(name, value) for name, value in limits.items()} if limits else {},
        base_url or "",
        fallback or "",
        ocr,
        "+".join(names_list(ocr_language)),
    )
