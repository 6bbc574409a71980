"""`python -m catconv`."""

import os
import sys

if __name__ == "__main__":
    # `-m` has Python import from the current folder first, and that may hold what players sent.
    if not sys.flags.safe_path and sys.path[0] == os.getcwd():  # noqa: PTH109 (pathlib would be such an import)
        del sys.path[0]

    from catconv.cli.app import main

    main()
