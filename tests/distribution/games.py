"""Tiny games as XML, and the forms in which they are handed out."""

import io
import subprocess
import zipfile

NAMESPACE = "http://www.battlescribe.net/schema"


def gst(name="Game", revision=1):
    return _document("gameSystem", f'id="{name}" name="{name}" revision="{revision}"', "")


def cat(name, revision=1, game="Game", note=""):
    return _document("catalogue", f'id="{name}" name="{name}" revision="{revision}" gameSystemId="{game}"', note)


def ros():
    return _document("roster", 'id="army" name="Army" gameSystemId="Game"', "")


def _document(kind, attributes, note):
    return (
        '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
        f'<{kind} {attributes} battleScribeVersion="2.03" xmlns="{NAMESPACE}/{kind}Schema">\n'
        f"  <comment>{note or 'None'}</comment>\n</{kind}>"
    ).encode()


FIRST = {"Game.gst": gst(), "Elves.cat": cat("Elves"), "Orks.cat": cat("Orks"), "Squats.cat": cat("Squats")}
SECOND = {"Game.gst": gst(), "Elves.cat": cat("Elves", 2), "Orks.cat": cat("Orks", 2), "Tau.cat": cat("Tau")}


def zip_of(files):
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data, zipfile.ZIP_DEFLATED)
    return content.getvalue()


def unzip(content):
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def fill(folder, files):
    """Make these the only files at the top of a folder."""
    folder.mkdir(parents=True, exist_ok=True)
    for name in held(folder):
        (folder / name).unlink()
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


def held(folder):
    """The files at the top of a folder, but for a lock."""
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file() and path.suffix != ".lock"}


def git(folder, *arguments):
    command = ["git", "-c", "user.name=Test", "-c", "user.email=test@example.org", *arguments]
    return subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True).stdout.strip()


def commit(folder, files, tag=None):
    fill(folder, files)
    git(folder, "init", "--initial-branch=main")
    git(folder, "add", "--all")
    git(folder, "commit", "--allow-empty", "-m", "Release")
    if tag:
        git(folder, "tag", "-a", "-m", tag, tag)
    return git(folder, "rev-parse", "HEAD")
