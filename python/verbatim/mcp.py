"""Serves a store to an agent by the Model Context Protocol: python -m verbatim.mcp --store FILE"""

import argparse
import os
import sys
import warnings
from typing import BinaryIO

from verbatim import _native
from verbatim._arguments import Names, Path, path_bytes, selection
from verbatim._engine import Engine
from verbatim._errors import Error

__all__ = ["serve"]


def serve(
    store: Path,
    requests: BinaryIO,
    responses: BinaryIO,
    *,
    include: Names | None = None,
    exclude: Names | None = None,
) -> None:
    """Answers each line until `requests` ends. It only reads the store, and isolates plugins.

    No tool can reach what `include` and `exclude`, patterns as in .gitignore, leave out. One that
    matches no stored name gets a UserWarning.
    """
    engine = Engine(isolate=True)._native
    path, scope = path_bytes(store), selection(include, exclude)
    for doubt in _native.doubts_about_scope(path, scope):
        warnings.warn(doubt.decode(errors="replace"), stacklevel=2)
    opened = _native.Store.in_scope(path, scope)
    most = _native.longest_mcp_request + 1
    try:
        while line := requests.readline(most):
            rest = line
            while len(rest) == most and not rest.endswith(b"\n"):
                rest = requests.readline(most)
            if response := opened.mcp_response(engine, line.removesuffix(b"\n")):
                responses.write(response + b"\n")
                responses.flush()
    finally:
        opened.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m verbatim.mcp", description=__doc__)
    parser.add_argument("--store", default=os.environ.get("VERBATIM_STORE") or "verbatim.db")
    parser.add_argument("--include", action="append", metavar="GLOB", help="serve only these names")
    parser.add_argument("--exclude", action="append", metavar="GLOB", help="leave out these names")
    given = parser.parse_args()
    try:
        serve(
            given.store,
            sys.stdin.buffer,
            sys.stdout.buffer,
            include=given.include,
            exclude=given.exclude,
        )
    except Error as error:
        sys.exit(f"verbatim: {error}")
