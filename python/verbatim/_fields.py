"""Notices a name in `fields` that no record has, which is most often a slip of the keyboard."""

import logging
from typing import Any


def _has(record: Any, path: str) -> bool:
    for step in path.split("."):
        if not isinstance(record, dict):
            break
        if step not in record:
            return False
        record = record[step]
    return True


def with_fields_checked(records: list[dict[str, Any]], fields: list[str]) -> list[dict[str, Any]]:
    """It logs, and does not use `warnings`, which a program may have turned into errors."""
    if fields and any("error" not in record and "decline" not in record for record in records):
        for path in fields:
            if not any(_has(record, path) for record in records):
                logging.getLogger("verbatim").warning("fields names %r, which no record has", path)
    return records
