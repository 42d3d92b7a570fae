"""`python -m frostboard`."""

import sys

from frostboard.app.cli import main

if __name__ == "__main__":
    sys.exit(main())
