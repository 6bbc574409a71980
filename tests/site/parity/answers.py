"""What catconv says of a list. This file runs natively and under Pyodide, so it imports nothing but catconv."""

import gc
import json
from pathlib import Path
from tempfile import TemporaryDirectory

import catconv
from catconv.validation.report import reports_json


def answers_as_json(case):
    """Return `answers` for a case in JSON, as JSON."""
    return json.dumps(answers(**json.loads(case)))


def answers(path, data, rules):
    """Return the output of each command that the browser must get right, by the command's name."""
    gc.collect()  # The games of earlier lists would add up to gigabytes.
    settings = {"data": data, "rules": rules}
    found = {
        "validate": _as_json(catconv.validate(path, explain=True, **settings)),
        "points": _as_json(catconv.points(path, explain=True, **settings)),
        "cards": _written("cards.html", lambda to: catconv.write_cards(catconv.roster_cards(path, **settings), to)),
        "text": _written("list.txt", lambda to: catconv.convert(path, to, to="text", **settings)),
        "list": _written("list.yaml", lambda to: catconv.convert(path, to, to="list", **settings)),
    }
    # A bundled game is named by where the package lies, and Pyodide has its own copy.
    package = Path(catconv.__file__).parent
    for folder in package / "catalogues", package.parent / "catalogues":
        found = {command: text.replace(str(folder), "catalogues") for command, text in found.items()}
    return found


def _as_json(reports):
    return b"".join(reports_json(reports)).decode()


def _written(name, write):
    """Return the text that a function writes to a file of this name, or why it wrote none."""
    with TemporaryDirectory() as folder:
        target = Path(folder, name)
        try:
            outcome = write(target)
        except catconv.CatconvError as error:
            return f"refused: {error.reason}"
        files = sorted(path for path in Path(folder).rglob("*") if path.is_file())  # A zip of lists gives a folder.
        if not files:
            return f"refused: {outcome}".replace(folder, "")
        return "".join(file.read_bytes().decode() for file in files)
