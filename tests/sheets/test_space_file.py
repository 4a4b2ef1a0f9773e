from itertools import product

import pytest

from askew import Box, Choice, Integer, Real
from askew.errors import SpaceError
from askew.sheets.spec_formats import read_description
from askew.spaces.ranges import Ranges

FACTORS = "[factors]\n"


@pytest.fixture
def read(save):
    def read(text):
        spec = read_description(save(text, "space.toml"), [])
        return Ranges(spec.factors, spec.constraints)

    return read


def test_each_form_of_factor(read):
    text = """
    rate = { low = 1e-5, high = 0.1, log = true }
    "Temp (°C)" = { low = 20, high = 100 }
    depth = { low = 2, high = 12, step = 1 }
    solvent = [" DMF", "EtOH"]
    lot = { levels = [1, 2], numeric = false, retired = [3] }
    """
    file = read(b"\xef\xbb\xbf" + (FACTORS + text).replace("\n", "\r\n").encode())
    assert file.space() == Box(
        {
            "rate": Real(1e-5, 0.1, log=True, bench=True),
            "Temp (°C)": Real(20, 100, bench=True),
            "depth": Integer(2, 12),
            "solvent": Choice(["DMF", "EtOH"]),
            "lot": Choice([1, 2], numeric=False),
        }
    )
    assert file.settings["lot"].retired == (3,)


def test_rules_shape_the_grid(read):
    text = """
    constraints = [
        "count(salt, acid) <= 1",
        'not (base = "DBU" and solvent = water)',
        "if solvent = THF then Temp (°C) <= 60",
    ]
    [factors]
    salt = { low = 0.5, high = 1.5, step = 1, or_zero = true }
    acid = { low = 2, high = 3, step = 1, log = true, or_zero = true }
    base = ["DBU", "KOH"]
    solvent = ["THF", "water"]
    "Temp (°C)" = [25, 60, 100]
    """
    rows = product([0, 0.5, 1.5], [0, 2, 3], ["DBU", "KOH"], ["THF", "water"], [25, 60, 100])
    assert set(read(text).space().frame.itertuples(index=False, name=None)) == {
        (salt, acid, base, solvent, heat)
        for salt, acid, base, solvent, heat in rows
        if not salt * acid and (base, solvent) != ("DBU", "water")
        if solvent != "THF" or heat <= 60
    }


def test_a_small_grid_is_a_pool_of_exactly_the_feasible_designs(read):
    ranges = "".join(f"{name} = {{ low = 0, high = 1, step = 0.1 }}\n" for name in "abc")
    pool = read(FACTORS + ranges + 'gas = ["Ar", 2]\nconstraints = ["a + b + c = 1"]').space()
    tenths = [p for p in product(range(11), repeat=3) if sum(p) == 10]
    expected = {(a / 10, b / 10, c / 10, gas) for a, b, c in tenths for gas in ("Ar", 2)}
    assert len(pool) == len(expected)
    assert set(pool.frame.itertuples(index=False, name=None)) == expected


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no factors"),
        ("x = [1, 2]", "cannot have the key 'x'"),
        (FACTORS + "x = [DMF]", "not valid TOML.*line 2"),
        (FACTORS + "x = { low = 0,5, high = 1 }", "decimal point"),
        (FACTORS + "x = { low = 0, hihg = 1 }", "Factor 'x'.*Did you mean 'high'"),
        (FACTORS + "x = { low = 0 }", "both low and high"),
        (FACTORS + "x = { low = 2, high = 1 }", "Factor 'x'.*`low` above `high`"),
        (FACTORS + 'x = { low = "0", high = 1 }', "low must be a number"),
        (FACTORS + 'x = { low = 1, high = 9, log = "false" }', "true or false"),
        (FACTORS + "x = { low = 0, high = inf }", "finite"),
        (FACTORS + 'x = "20-100"', "would be one label"),
        (FACTORS + "x = [[1, 2]]", "label or a number"),
        (FACTORS + 'x = [1, "1"]', "listed twice"),
        (FACTORS + "x = [1, 2]\nX = [1, 2]", "Two factors"),
        (FACTORS + 'x = [1, 2]\nconstraints = ["y < 1"]', "no factor 'y'"),
        (FACTORS + "x = " + "[" * 5000, "not valid TOML"),
        (
            'constraints = ["a + b <= 1"]\n[factors]\n'
            "a = { low = 0.6, high = 1 }\nb = { low = 0.6, high = 1 }",
            "No design meets",
        ),
    ],
)
def test_a_faulty_file_is_refused_with_its_cause(read, text, cause):
    with pytest.raises(SpaceError, match=rf"space\.toml.*{cause}"):
        read(text)
