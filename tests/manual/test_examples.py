"""Every `console` and `python` block of the README and the manual, run in order in a copy of the examples."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
BLOCK = re.compile(r"^```(console|python)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def page_name(page):
    return page.relative_to(ROOT).as_posix()


def as_pattern(expected):
    """A line that is `...` stands for any lines, and `...` within a line for any text."""
    lines = (
        r"(?:.*\n)*?" if line.strip() == "..." else ".*".join(map(re.escape, line.rstrip().split("..."))) + r" *\n"
        for line in expected.splitlines()
    )
    return "".join(lines)


def run(command, folder, **options):
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    environment = {**os.environ, "PATH": path, "PYTHONUTF8": "1", "COLUMNS": "120"}
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    return subprocess.run(command, cwd=folder, env=environment, encoding="utf-8", **pipes, **options)


def printed_lines(source):
    """What the example says that it prints: the comments of the form `# -> text`, in order."""
    return [found.strip() for found in re.findall(r"# -> (.*)", source)]


@pytest.mark.parametrize("page", [page for page in PAGES if BLOCK.search(page.read_text("utf-8"))], ids=page_name)
def test_the_examples_do_what_the_page_says(page, tmp_path):
    for name in "fixtures", "catalogues":
        shutil.copytree(ROOT / name, tmp_path / name)
    program = ""
    for language, block in BLOCK.findall(page.read_text(encoding="utf-8")):
        if language == "python":
            program += block
            result = run([sys.executable, "-c", program], tmp_path)
            assert result.returncode == 0, result.stdout
            if printed := printed_lines(block):
                assert result.stdout.splitlines()[-len(printed) :] == printed
            continue
        for command, expected in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", block, re.MULTILINE):
            result = run(command, tmp_path, shell=True)
            assert "Traceback" not in result.stdout
            assert result.returncode < 2 or expected.strip(". \n"), f"$ {command}\n{result.stdout}"
            assert re.fullmatch(as_pattern(expected), result.stdout.replace("\ufeff", "")), (
                f"$ {command}\n{result.stdout}"
            )


@pytest.mark.parametrize("page", PAGES, ids=page_name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_readme_leads_to_every_page():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    assert [page_name(page) for page in PAGES[1:] if f"({page_name(page)})" not in readme] == []
