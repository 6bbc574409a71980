"""Rule text as it is set on a card: keywords stand out, and a list of short items runs on in a line."""

import re
from collections.abc import Iterator

from catconv.output.markup import StyledText, lines_of, spans, unmarked

# Data without markup writes a keyword in capitals, with or without brackets: `[LETHAL HITS]`, `INFANTRY`.
_CAPITALS = re.compile(r"(\[[A-Z][A-Z\d +-]+\]|(?<![\w<])[A-Z][A-Z'’-]+[A-Z](?: [A-Z][A-Z'’-]*[A-Z])*(?!\w))")
_BULLET = re.compile(r"^([*^]*)[-■▪•] +")
_LONGEST_SHORT_ITEM = 40


def run_in_lists(text: str) -> str:
    """Return the text with each run of short bulleted lines as one line. An item keeps its bullet."""
    lines: list[str] = []
    follows_an_item = False
    for line in lines_of(text):
        is_item = bool(_BULLET.match(line)) and len(unmarked(line)) <= _LONGEST_SHORT_ITEM
        shown = _BULLET.sub("\\1•\N{NO-BREAK SPACE}", line)
        if is_item and follows_an_item:
            lines[-1] += f" {shown}"
        else:
            lines.append(shown)
        follows_an_item = is_item
    return "\n".join(lines)


def emphasised(text: str) -> Iterator[StyledText]:
    """Yield the runs of a rule's text, in which words in capitals count as keywords too."""
    is_all_capitals = text.isupper()
    for span in spans(run_in_lists(text)):
        if span.keyword or is_all_capitals:
            yield span
            continue
        for index, piece in enumerate(_CAPITALS.split(span.text)):
            if piece:
                yield span._replace(text=piece, keyword=index % 2 == 1)
