"""Every example in the README and the docs runs, and every link leads somewhere."""

import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from typer.main import get_command

from askew.cli.app import app

ROOT = Path(__file__).resolve().parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").rglob("*.md"))]
BLOCK = re.compile(r"(<!-- not run -->\n+)?^```(python|console)\n(.*?)^```", re.M | re.S)
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)

# One process for a page: starting one for each command would take most of the time.
PREAMBLE = """
import contextlib as _contextlib, sys as _sys
from askew.cli.app import main as _main

def _command(words):
    with _contextlib.ExitStack() as stack:
        if ">" in words:
            words, target = words[:-2], stack.enter_context(open(words[-1], "w"))
            stack.enter_context(_contextlib.redirect_stdout(target))
        _sys.argv = words
        try:
            _main()
        except SystemExit as ending:
            assert not ending.code, words
"""


def script(page):
    parts = []
    for skipped, language, text in BLOCK.findall(page.read_text()):
        if skipped:
            continue
        if language == "python":
            parts.append(text)
            continue
        lines = re.findall(r"^\$ (askew .*)", text.replace("\\\n", " "), re.M)
        parts += [f"_command({shlex.split(line, comments=True)!r})" for line in lines]
    return "\n".join(parts)


@pytest.mark.parametrize("page", [page for page in PAGES if script(page)], ids=lambda p: p.stem)
def test_the_examples_run(page, tmp_path):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    command = [sys.executable, "-c", PREAMBLE + script(page)]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, timeout=600)
    assert done.returncode == 0, done.stderr[-3000:]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.M)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


@each_page
def test_the_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(), flags=re.S)
    for path, anchor in re.findall(r"\]\((?!http)([^)#\s]*)#?([^)\s]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        assert not anchor or anchor in anchors(target), f"{path}#{anchor}"


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text()
    assert [page.name for page in (ROOT / "docs").glob("*.md") if page.name not in readme] == []


def test_every_flag_is_documented():
    text = "\n".join(page.read_text() for page in PAGES)
    commands = get_command(app).commands.values()
    flags = [option.opts for command in commands for option in command.params]
    missing = {o[0] for o in flags if o[0][0] == "-" and not any(name in text for name in o)}
    assert missing == set()


@pytest.mark.parametrize(
    "page", sorted((ROOT / "docs/policies").glob("*.md")), ids=lambda p: p.stem
)
def test_each_policy_states_its_guarantee(page):
    assert "\n## Guarantee\n" in page.read_text()
