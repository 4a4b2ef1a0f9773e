"""The docs' examples run and print what is shown, their links lead somewhere, their flags exist."""

import inspect
import io
import re
import shlex
import shutil
import sys
import warnings
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path

import pytest
from typer.main import get_command
from typer.testing import CliRunner

from askew import policies
from askew.cli.app import app, main
from docs.make_reference import PUBLIC, reference

ROOT = Path(__file__).resolve().parent.parent
PAGES = {
    page: page.read_text(encoding="utf-8")
    for page in [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
}
REFERENCE = PAGES[ROOT / "docs/reference.md"]
COMMANDS = get_command(app).commands
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.stem)

BLOCK = re.compile(
    r"(<!-- not run -->\n+)?^```(python|console)\n(.*?)^```\n(?:\n```text\n(.*?)^```)?", re.M | re.S
)
NUMBER = re.compile(r"(?<![\w.])(-?\d+(?:\.\d+)?)(?!\w)")
FLAG = re.compile(r"(?<![\w-])(?:--[a-z][a-z-]*|-[a-z])(?![\w-])")


def examples(text):
    """(language, source, the output shown) for each Python block and each `$ askew` line."""
    for skipped, language, body, shown in BLOCK.findall(text):
        if skipped:
            continue
        if language == "python":
            yield language, body, shown
            continue
        for line, shown in re.findall(r"^\$ (askew .*)\n((?:(?!\$ ).*\n)*)", body, re.M):
            yield language, shlex.split(line, comments=True), shown


def output_of(language, source, variables):
    """What an example prints, with a command's remarks in their places."""
    screen = io.TextIOWrapper(io.BytesIO(), encoding="utf-8", newline="", write_through=True)
    with redirect_stdout(screen), warnings.catch_warnings(), pytest.MonkeyPatch.context() as patch:
        if language == "python":
            exec(source, variables)
        else:
            patch.setattr(sys, "argv", source)
            with redirect_stderr(screen), pytest.raises(SystemExit) as ending:
                main()
            assert not ending.value.code, screen.buffer.getvalue().decode()
    return screen.buffer.getvalue().decode()


def tokens(text):
    """Words and numbers. Spacing, wrapping and a table's rules do not count."""
    return NUMBER.sub(r" \1 ", re.sub(r"^[- ]+$", "", text, flags=re.M)).split()


def same(shown, printed):
    """A number may be off by one in the last digit shown, as rounding differs between platforms."""
    if not (NUMBER.fullmatch(shown) and NUMBER.fullmatch(printed)):
        return shown == printed
    return abs(float(shown) - float(printed)) < 1.5 * 10 ** -len(shown.partition(".")[2])


def agrees(shown, printed):
    """Whether `shown` is all that was printed, with `...` for any part that it leaves out."""
    words, ends = tokens(printed), {0}
    for token in tokens(shown):
        if token == "...":
            ends = set(range(min(ends, default=len(words) + 1), len(words) + 1))
        else:
            ends = {end + 1 for end in ends if end < len(words) and same(token, words[end])}
    return len(words) in ends


@each_page
def test_the_examples_print_what_is_shown(page, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "examples", tmp_path / "examples")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "100")
    variables, wrong = {"__name__": "__main__"}, []
    for language, source, shown in examples(PAGES[page]):
        printed = output_of(language, source, variables)
        if shown and not agrees(shown, printed):
            wrong.append(f"{source}\nprints\n{printed}")
    assert not wrong, "\n".join(wrong)


@pytest.mark.parametrize(
    ("shown", "expected"),
    [
        ("id yield\n--- ---\nR12 79.5 (90%)\nR13 60\nDone.", True),
        ("...\nR12   79.4 (90%)\n...", True),
        ("id yield ... 61 Done.", True),
        ("...\nR12 79.3 (90%)\n...", False),
        ("...\nR11 79.5 (90%)\n...", False),
        ("...\nR13 -60\n...", False),
        ("...\nR13 60\n...\nR12 79.5\n...", False),
        ("id yield\nR13 60\nDone.", False),
        ("...\nR13 60", False),
    ],
)
def test_output_may_differ_only_in_layout_last_digits_and_marked_gaps(shown, expected):
    assert agrees(shown, "id   yield\n---- -----\nR12  79.5 (90%)\nR13  60\nDone.\n") is expected


@pytest.mark.parametrize(
    ("pages", "names"),
    [(["spreadsheets", "outcomes"], {"salt", "impurity"}), (["spaces"], {"water", "cost"})],
)
def test_the_toml_examples_make_a_space_with_outcomes(tmp_path, pages, names):
    text = "".join(PAGES[ROOT / "docs" / f"{page}.md"] for page in pages)
    blocks = re.findall(r"^```toml\n(.*?)^```", text, re.M | re.S)
    (tmp_path / "space.toml").write_text("".join(blocks), encoding="utf-8")
    (tmp_path / "prices.csv").write_text("ligand,price\nPPh3,0.5\ndppf,4\nXPhos,9\n")
    command = ["askew", "suggest", str(tmp_path / "space.toml"), "-n", "1"]
    assert names <= set(output_of("console", command, {}).split())


def anchors(page):
    text = re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.S)
    headings = re.findall(r"^#+ (.*)", text, re.M)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", [*PAGES, ROOT / "examples/README.md"], ids=lambda page: page.stem)
def test_the_links_lead_somewhere(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(encoding="utf-8"), flags=re.S)
    broken = []
    for path, anchor in re.findall(r"\]\((?!http)([^)#\s]*)#?([^)\s]*)\)", prose):
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(f"{path}#{anchor}")
    assert broken == []


def test_the_readme_lists_every_page():
    readme, *pages = PAGES
    assert [page.name for page in pages if f"](docs/{page.name})" not in PAGES[readme]] == []


def test_the_reference_is_current():
    assert reference() == REFERENCE, "Run: python docs/make_reference.py"


def test_the_reference_names_everything_public():
    paths = re.findall(r"^askew[\w.]+", PUBLIC.read_text(encoding="utf-8"), re.M)
    named = set(re.findall(r"`(\w+)`", REFERENCE))
    assert sorted({path for path in paths if path.rpartition(".")[2] not in named}) == []
    assert [name for name in COMMANDS if not re.search(rf"`askew {name}\b", REFERENCE)] == []


@pytest.mark.parametrize("name", sorted(set(policies.__all__) - {"Policy"}))
def test_each_policy_states_its_guarantee_over_its_code(name):
    text = " ".join(inspect.getmodule(getattr(policies, name)).__doc__.split())
    assert "Assume" in text and "probability 1 − δ" in text


def options(command):
    return [option for option in COMMANDS[command].params if option.param_type_name == "option"]


def flags(command):
    return {flag for option in options(command) for flag in option.opts}


@pytest.mark.parametrize("command", COMMANDS)
def test_every_flag_is_documented(command):
    rows = re.findall(r"^\| ([a-z, ]+) \| (.*) \|$", REFERENCE, re.M)
    listed = " ".join(cell for commands, cell in rows if command in commands.split(", "))
    assert set(FLAG.findall(listed)) == flags(command)
    screen = "".join(CliRunner().invoke(app, [command, "--help"]).output.split())
    unexplained = [
        option.opts
        for option in options(command)
        if not option.help or "".join(option.help.split()) not in screen
    ]
    assert unexplained == []


@each_page
def test_the_flags_that_a_page_names_exist(page):
    unknown = [
        f"askew {command} {flag}"
        for command, rest in re.findall(r"(?:`|^\$ )askew ([a-z]+)([^`\n]*)", PAGES[page], re.M)
        for flag in FLAG.findall(rest)
        if flag not in flags(command) | {"--help"}
    ]
    known = {"--help", "--version"}.union(*map(flags, COMMANDS))
    if page.stem != "benchmarks":  # its scripts have flags of their own
        unknown += set(re.findall(r"`(--[a-z-]+)", PAGES[page])) - known
    assert unknown == []
