"""A sound game as XML text, into which a test writes its own lines."""

import subprocess

SYSTEM = """<?xml version="1.0" encoding="UTF-8"?>
<gameSystem xmlns="http://www.battlescribe.net/schema/gameSystemSchema" id="game" name="Game" revision="1">
  <costTypes><costType id="pts" name="pts"/></costTypes>
  <forceEntries><forceEntry id="army" name="Army"/></forceEntries>
</gameSystem>
"""
ROOT = '<catalogue xmlns="http://www.battlescribe.net/schema/catalogueSchema" gameSystemId="game"'


def catalogue_text(*lines, id="orcs", revision=1):
    """The first of `lines` is line 3 of the file."""
    head = ['<?xml version="1.0" encoding="UTF-8"?>', f'{ROOT} id="{id}" name="{id.title()}" revision="{revision}">']
    return "\n".join([*head, *lines, "</catalogue>", ""])


def units(*lines):
    """In a catalogue, the first of `lines` is line 4."""
    return "<selectionEntries>", *lines, "</selectionEntries>"


def broken_link(name, target="gone"):
    link = f'<entryLink id="to-{target}" name="{name}" targetId="{target}" type="selectionEntry"/>'
    return f"<entryLinks>{link}</entryLinks>"


def write_xml_game(folder, *lines, **attributes):
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "Game.gst").write_bytes(SYSTEM.encode())
    (folder / "Orcs.cat").write_bytes(catalogue_text(*lines, **attributes).encode())
    return folder


def commit(folder):
    identity = ["-c", "user.name=Test", "-c", "user.email=test@example.org", "-c", "commit.gpgsign=false"]
    for arguments in ["init", "-q"], ["add", "."], ["commit", "-q", "-m", "Data"]:
        subprocess.run(["git", "-C", folder, *identity, *arguments], check=True)
