import ast
import pickle
import re
from pathlib import Path

import pytest

import askew.cli.app  # it registers the flags
from askew.cli.flags import flagged
from askew.errors import Remark, Remedy, SheetError


@pytest.mark.parametrize(
    ("message", "shown"),
    [
        ("Give `candidates_worksheet`.", "Give --candidates-worksheet."),
        ("Give `decimal=comma` or `missing=-999`.", "Give --decimal comma or --missing=-999."),
        ("Give `ignore='a`b'` or `repeats=True`.", "Give --ignore 'a`b' or --repeats."),
        ("The run's cell is 'see `log`': give `id`.", "The run's cell is 'see `log`': give --id."),
        ("""It has "it's `log`". Use `retired`.""", """It has "it's `log`". Use `retired`."""),
    ],
)
def test_arguments_become_flags_and_quoted_text_stays(message, shown):
    assert flagged(message) == shown


def test_an_error_lists_the_arguments_that_settle_it():
    remedies = [Remedy("header", 3), Remedy("separator"), Remedy("header")]
    error = pickle.loads(pickle.dumps(SheetError(Remark("Column `id` is odd. Give ", *remedies))))
    assert (error.remedies, error.arguments) == (remedies, ("header", "separator"))


def test_only_the_command_line_speaks_of_flags():
    root = Path(askew.__file__).parent
    found = [
        f"{path.relative_to(root)}:{node.lineno}"
        for path in root.rglob("*.py")
        if root / "cli" not in path.parents
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Constant)
        and re.search(r"(?<![\w-])(?<!pip install )--[a-z]", str(node.value))
    ]
    assert not found
