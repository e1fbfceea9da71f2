"""The entry point, for `python -m verbatim.spark` and as the script for spark-submit."""

import sys

from verbatim.spark._command import main

if __name__ == "__main__":
    sys.exit(main())
