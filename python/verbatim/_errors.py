"""The exceptions: one for each of the command line's exit codes from 2 to 6."""

from typing import Any


class Error(Exception):
    """What the engine raises.

    `code` is a short, stable name. `details` holds any further fields, such as the `reason` of
    "opaque". `source` names the source in hand, and is empty if there is none or it has no name.
    """

    __module__ = "verbatim"

    def __init__(
        self, code: str, message: str, source: str = "", details: dict[str, Any] | None = None
    ) -> None:
        super().__init__(f"{source}: {message}" if source else message)
        self.code = code
        self.message = message
        self.source = source
        self.details = details or {}

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.code, self.message, self.source, self.details), self.__dict__


class UsageError(Error, ValueError):
    """The request makes no sense, or names a plugin or selector that is not loaded."""

    __module__ = "verbatim"


class Decline(Error):
    """The source is fine to keep, but this question has no answer for it."""

    __module__ = "verbatim"


class StorageError(Error, OSError):
    """A file, the store or an id could not be read or written."""

    __module__ = "verbatim"


class IntegrityError(Error):
    """Stored bytes do not match their hash."""

    __module__ = "verbatim"


class PluginError(Error):
    """A plugin crashed, hung or broke the contract."""

    __module__ = "verbatim"


_KINDS: dict[int, type[Error]] = {
    2: UsageError,
    3: Decline,
    4: StorageError,
    5: IntegrityError,
    6: PluginError,
}


def error_of_kind(kind: int, record: dict[str, Any], source: str) -> Error:
    """Makes the exception for a C++ Error. The extension calls this."""
    return _KINDS[kind](record.pop("code"), record.pop("message"), source, record)
