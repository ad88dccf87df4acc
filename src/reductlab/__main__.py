"""`python -m reductlab`."""

import sys

from reductlab.cli import main

if __name__ == "__main__":
    sys.exit(main())
