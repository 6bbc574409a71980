"""A git checkout of a folder."""

from tests.distribution.games import git


def check_in(folder, ignore=""):
    """Commit all of a folder that git is not told to ignore, and return the commit."""
    (folder / ".gitignore").write_text(ignore, encoding="utf-8")
    git(folder, "init", "--quiet")
    git(folder, "add", ".")
    git(folder, "commit", "--quiet", "--message", "Add the data", "--allow-empty")
    return git(folder, "rev-parse", "HEAD")
