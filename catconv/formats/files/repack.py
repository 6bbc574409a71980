"""A zip in which some members have new content, and all else is as it was."""

import io
from collections.abc import Mapping
from copy import copy

from catconv.errors import CatconvError
from catconv.formats.files.archives import ArchiveMember, is_archive, lone_member, members


def repack(archive: bytes, contents: Mapping[str, bytes | None], file: str) -> bytes:
    """Return an archive with new content for the members of these names. None removes one, and a new name adds one.

    The other members stay, hidden ones too, with their order, dates and comments.
    """
    import zipfile  # It is slow to import, and most files are not zipped.

    present = {member.name for member in members(archive, file)}
    result = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(archive)) as old, zipfile.ZipFile(result, "w") as new:
        new.comment = old.comment
        for info in old.infolist():
            member = ArchiveMember(old, info, file)
            content = contents[member.name] if member.name in contents else member.read()
            if content is not None:
                kept = copy(info)
                kept.filename = member.name  # The same name, where it was written in an encoding that it did not state.
                new.writestr(kept, content)
        for name, content in contents.items():
            if name not in present and content is not None:
                new.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return result.getvalue()


def with_document(original: bytes, content: bytes, file: str) -> bytes:
    """Return a file with new content for its document: zipped as it was, beside whatever else the zip held."""
    if not is_archive(original):
        return content
    member = lone_member(members(original, file))
    if member is None:
        raise CatconvError("is no longer a zip of one document", file)
    return repack(original, {member.name: with_document(member.read(), content, file)}, file)
