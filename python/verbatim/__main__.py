"""The command line, for where `verbatim` is not on the PATH: python -m verbatim COMMAND ..."""

import os
import signal
import sys
from pathlib import Path

from verbatim import _native

if __name__ == "__main__":
    for ignored_by_python in (signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(ignored_by_python, signal.SIG_DFL)
    os.execv(Path(_native.__file__).parent / "bin/verbatim", ["verbatim", *sys.argv[1:]])
