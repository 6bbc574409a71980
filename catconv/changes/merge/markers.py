"""Git's conflict markers, put where the two ways of settling a merge differ.

The merge runs twice, once with each side as the winner. If the two results differ only in a cost, the file gets:

    <costs>
    <<<<<<< ours
      <cost name="pts" typeId="pts" value="75"/>
    =======
      <cost name="pts" typeId="pts" value="70"/>
    >>>>>>> theirs
    </costs>

The two texts are compared element by element, so any choice at each marker leaves well-formed XML or JSON.
"""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from catconv.changes.merge.patience import common_positions

# The first group opens a level and the second closes one. A comment or a string is matched only to be skipped.
_XML_NESTING = re.compile(rb"<!--.*?-->|(<\w)|(</|/>)")
_JSON_NESTING = re.compile(rb'"(?:[^"\\]|\\.)*"|([\[{])|([\]}])')
_VALUE_OF = rb"""[\s"]%b(?:=|": ?)("[^"]*"|'[^']*'|\d+)"""
_IDS = (re.compile(_VALUE_OF % b"id"), re.compile(_VALUE_OF % b"typeId"))


class _Hunk(NamedTuple):
    """Some of our lines, and those that the other side has in their place, by their numbers."""

    ours: range
    theirs: range


class _NestedLines:
    """The lines of an XML or JSON file, with the depth of nesting at the start of each."""

    def __init__(self, text: bytes, *, is_xml: bool) -> None:
        self.lines = text.splitlines(keepends=True)
        self._is_xml = is_xml
        nesting = _XML_NESTING if is_xml else _JSON_NESTING
        depth = 0
        self._depths = [depth]
        for line in self.lines:
            for opens, closes in nesting.findall(line):
                if opens:
                    depth += 1
                elif closes:
                    depth -= 1
            self._depths.append(depth)

    def __getitem__(self, span: range) -> list[bytes]:
        return self.lines[span.start : span.stop]

    def elements(self, span: range) -> list[range]:
        """Cut some lines into elements, each from the line that opens it to the line that closes it."""
        found = []
        start = span.start
        for line in span:
            is_closed = self._depths[line + 1] <= self._depths[start]
            if is_closed or line == span[-1]:
                found.append(range(start, line + 1))
                start = line + 1
        return found

    def key(self, element: range) -> bytes:
        """Return what an element is known by among its neighbours: its id if it has one, or else all that it says."""
        own_lines = self._own_lines(element)
        for pattern in _IDS:
            for line in own_lines:
                if found := pattern.search(line):
                    return found[1]
        # A container, such as `<costs>` or `"costs": [`, is known by its name.
        first_line = self.lines[element.start]
        if len(element) > 1 and first_line.rstrip().endswith((b"s>", b"[")):
            return first_line
        return b"".join(self[element]).rstrip(b",\r\n")

    def _own_lines(self, element: range) -> list[bytes]:
        """Return the lines with an element's attributes: its start tag, or the one-line values of a JSON object."""
        first_line = self.lines[element.start]
        if self._is_xml or first_line.strip() != b"{":
            return [first_line]
        return [self.lines[part.start] for part in self.elements(element[1:-1]) if len(part) == 1]


def with_markers(ours: bytes, theirs: bytes, size: int = 7) -> bytes:
    """Return one text that is `ours` if our side of every conflict is kept, and `theirs` if theirs is."""
    first_line = ours.partition(b"\n")[0]
    line_end = b"\r\n" if first_line.endswith(b"\r") else b"\n"
    # A marker must start a line, so the last line needs an end too.
    ends_its_last_line = ours.endswith(b"\n")
    if not ends_its_last_line:
        ours += line_end
        theirs += line_end

    is_xml = ours.lstrip().startswith(b"<")
    our_text = _NestedLines(ours, is_xml=is_xml)
    their_text = _NestedLines(theirs, is_xml=is_xml)
    everything = _Hunk(range(len(our_text.lines)), range(len(their_text.lines)))
    hunks: Iterable[_Hunk] = _HunkFinder(our_text, their_text).among_siblings(everything)
    if not is_xml:
        # The comma at the end of a line must be chosen together with what follows it.
        hunks = _join_neighbours(hunks)

    lines = []
    done = 0
    for hunk in hunks:
        lines += our_text.lines[done : hunk.ours.start]
        lines.append(b"<" * size + b" ours" + line_end)
        lines += our_text[hunk.ours]
        lines.append(b"=" * size + line_end)
        lines += their_text[hunk.theirs]
        lines.append(b">" * size + b" theirs" + line_end)
        done = hunk.ours.stop
    rest = our_text.lines[done:]
    text = b"".join(lines + rest)
    if rest and not ends_its_last_line:
        return text.removesuffix(line_end)
    return text


class _HunkFinder:
    """Narrows the difference between two texts down to the smallest hunks that hold whole elements or whole tags."""

    def __init__(self, ours: _NestedLines, theirs: _NestedLines) -> None:
        self._ours = ours
        self._theirs = theirs

    def among_siblings(self, span: _Hunk) -> Iterator[_Hunk]:
        """Yield the differences between two runs of sibling elements."""
        if self._ours[span.ours] == self._theirs[span.theirs]:
            return
        our_elements = self._ours.elements(span.ours)
        their_elements = self._theirs.elements(span.theirs)
        our_keys = [self._ours.key(element) for element in our_elements]
        their_keys = [self._theirs.key(element) for element in their_elements]

        our_start = span.ours.start
        their_start = span.theirs.start
        for our_position, their_position in common_positions(our_keys, their_keys):
            ours = our_elements[our_position]
            theirs = their_elements[their_position]
            yield from self._between_matches(_Hunk(range(our_start, ours.start), range(their_start, theirs.start)))
            yield from self._inside(_Hunk(ours, theirs))
            our_start = ours.stop
            their_start = theirs.stop
        yield from self._between_matches(_Hunk(range(our_start, span.ours.stop), range(their_start, span.theirs.stop)))

    def _between_matches(self, gap: _Hunk) -> Iterator[_Hunk]:
        if self._is_one_edited_element(gap):
            yield from self._inside(gap)
        elif gap.ours or gap.theirs:
            yield gap

    def _is_one_edited_element(self, gap: _Hunk) -> bool:
        """Whether each side has one element here, and the two agree in their first line or in all the others."""
        if len(self._ours.elements(gap.ours)) != 1 or len(self._theirs.elements(gap.theirs)) != 1:
            return False
        ours = self._ours[gap.ours]
        theirs = self._theirs[gap.theirs]
        return ours[0] == theirs[0] or ours[1:] == theirs[1:]

    def _inside(self, element: _Hunk) -> Iterator[_Hunk]:
        """Yield the differences within one element: in its first line, in what it holds, and in its last line."""
        ours = self._ours[element.ours]
        theirs = self._theirs[element.theirs]
        if ours == theirs:
            return
        both_hold_lines = len(ours) > 1 and len(theirs) > 1
        both_close_alike = ours[-1].strip(b", \r\n") == theirs[-1].strip(b", \r\n")
        if not (both_hold_lines and both_close_alike):
            yield element
            return
        if ours[0] != theirs[0]:
            yield _Hunk(element.ours[:1], element.theirs[:1])
        yield from self.among_siblings(_Hunk(element.ours[1:-1], element.theirs[1:-1]))
        if ours[-1] != theirs[-1]:
            yield _Hunk(element.ours[-1:], element.theirs[-1:])


def _join_neighbours(hunks: Iterable[_Hunk]) -> list[_Hunk]:
    """Make one hunk of those that have no line between them."""
    joined: list[_Hunk] = []
    for hunk in hunks:
        if joined and joined[-1].ours.stop == hunk.ours.start:
            before = joined.pop()
            hunk = _Hunk(range(before.ours.start, hunk.ours.stop), range(before.theirs.start, hunk.theirs.stop))
        joined.append(hunk)
    return joined
