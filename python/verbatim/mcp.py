"""Serves a store to an agent by the Model Context Protocol: python -m verbatim.mcp --store FILE"""

import argparse
import os
import sys
from typing import BinaryIO

from verbatim import _native
from verbatim._arguments import Path, path_bytes
from verbatim._engine import Engine
from verbatim._errors import Error

__all__ = ["serve"]


def serve(store: Path, requests: BinaryIO, responses: BinaryIO) -> None:
    """Answers each line until `requests` ends. It only reads the store, and isolates plugins."""
    engine = Engine(isolate=True)._native
    opened = _native.Store(path_bytes(store), False, True)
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
    try:
        serve(parser.parse_args().store, sys.stdin.buffer, sys.stdout.buffer)
    except Error as error:
        sys.exit(f"verbatim: {error}")
