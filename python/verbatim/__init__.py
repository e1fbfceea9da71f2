"""Text, citations and chunks from documents, each with the source bytes that it came from.

Records are dicts with the fields of the command line's JSON. A `range` counts code points, so it
slices `Document.text`; a `span` counts bytes of the source.
"""

from verbatim import _native
from verbatim._audit import Audit, audit
from verbatim._document import Document, Record, diff
from verbatim._engine import Engine, open
from verbatim._errors import Decline, Error, IntegrityError, PluginError, StorageError, UsageError
from verbatim._store import Store

__version__ = _native.version()

__all__ = [
    "Audit",
    "Decline",
    "Document",
    "Engine",
    "Error",
    "IntegrityError",
    "PluginError",
    "Record",
    "StorageError",
    "Store",
    "UsageError",
    "audit",
    "diff",
    "open",
]
