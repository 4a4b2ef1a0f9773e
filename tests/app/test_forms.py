"""What is typed into a form comes back the same from the settings and files that it makes."""

import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import askew
from askew import sheets
from askew.errors import AskewError
from askew.sheets import FactorForm, Goals, OutcomeForm

NUMBERS = st.lists(st.integers(-(10**6), 10**6), min_size=5, max_size=5, unique=True).map(sorted)
NAMES = ["yield", "Cost (€)", "max stress", "d = 5 µm", "a > b", "pH near wall"]


def stored(**parts):
    document = json.dumps(sheets.to_document(sheets.CampaignSpec(**parts)))
    return sheets.from_document(json.loads(document), Path("sheet.csv"))


@st.composite
def outcomes(draw):
    lowest, least, near, most, highest = (n / 1000 for n in draw(NUMBERS))
    aim = draw(st.sampled_from([{"goal": "max"}, {"goal": "min"}, {"near": near}, {}]))
    bounds = draw(st.sampled_from([(lowest, highest), (lowest, None), (None, highest)]))
    parts = {"at_least": least, "at_most": most, "bounds": bounds, "noise": 0.5}
    parts |= {"weight": 2.5} if aim else {}
    return askew.Outcome(**aim, **{k: v for k, v in parts.items() if draw(st.booleans())})


@given(st.dictionaries(st.sampled_from(NAMES), outcomes(), min_size=1, max_size=4))
def test_outcomes_survive_the_form_and_the_settings(wanted):
    wanted = dict(sorted(wanted.items(), key=lambda pair: not pair[1].is_goal))
    typed = {name: OutcomeForm.of(each).outcome() for name, each in wanted.items()}
    assert list(stored(goals=Goals.of(typed)).goals.outcomes().items()) == list(wanted.items())


@pytest.mark.parametrize(
    ("typed", "levels"),
    [
        ("DMF, EtOH", ["DMF", "EtOH"]),
        (" 1,4-dioxane ;N, N-DMA;", ["1,4-dioxane", "N, N-DMA"]),
        ("DMF; THF, DMSO", ["DMF", "THF", "DMSO"]),
        ("0,5; 1,5; 20", [0.5, 1.5, 20]),
        ('say "hi"; a\\b', ['say "hi"', "a\\b"]),
        ("5 mol%; 10 mol%", ["5 mol%", "10 mol%"]),
    ],
)
def test_levels_as_people_type_them(typed, levels):
    ranges = sheets.ranges_of([FactorForm('a "b".c', False, levels=typed)], [])
    ((form,), rules) = sheets.forms_of(stored(factors=ranges.settings))
    assert (form.name, form.declared, rules) == ('a "b".c', levels, [])


@pytest.mark.parametrize(
    ("factors", "rule", "message"),
    [
        ([], "", "at least one factor"),
        ([FactorForm("", low="0", high="1")], "", "a name"),
        ([FactorForm("x", low="0")], "", "needs both"),
        ([FactorForm("x", low="0", high="1", log=True)], "", "^This is on a log scale"),
        ([FactorForm("x", False, levels="20,40,60")], "", "would be one level"),
        ([FactorForm("x", low="0", high="1")] * 2, "", "Two factors"),
        ([FactorForm("x", low="0", high="1")], "y <= 1", "'y'"),
    ],
)
def test_faulty_factors_are_refused_in_plain_words(factors, rule, message):
    with pytest.raises(AskewError, match=message):
        sheets.ranges_of(factors, [rule])
