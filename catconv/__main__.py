"""`python -m catconv`."""

from catconv.cli.app import main

if __name__ == "__main__":
    main()
