"""Factors change, and the runs stay."""

import copy

import pytest

from askew import sheets
from askew.app import new_campaigns
from askew.app.findings import findings_of, report_of
from askew.app.workbench import Workbench, setting
from askew.errors import AskewError
from tests.app.benches import RUNS, designs, enter, last_batch

HOURS = sheets.FactorForm("hours", low="1", high="9")


@pytest.fixture
def bench(tmp_path):
    bench = Workbench(new_campaigns.from_example(tmp_path, "ranges"))
    enter(bench, new_campaigns.simulated(bench.view(), last_batch(bench.view())))
    return bench


def save(bench, changes, added=(), so_far=None):
    forms, rules = copy.deepcopy(bench.view().factors)
    renamed = {new["name"]: old for old, new in changes.items() if "name" in new}
    for form in forms:
        vars(form).update(changes.get(form.name, {}))
    ranges = sheets.renamed_ranges([*forms, *added], rules, renamed)
    return bench.change_factors(ranges, renamed, so_far or {})


def runs(bench):
    return [(*t.params.values(), t.value) for t in bench.view().loaded.study.trials]


@pytest.mark.parametrize(
    "names",
    [
        {"ligand": "Ligand", "solvent": "Solvent", "temp_C": "Temp (°C)"},
        {"solvent": "medium", "temp_C": "heat"},
        {"solvent": "ligand", "ligand": "solvent"},
    ],
)
def test_values_rules_and_fixed_values_follow_a_rename_and_back(bench, names):
    bench.change("Fixed", setting(fix=["solvent=THF"], shared=["temp_C"], n=3))
    before, solvent, heat = runs(bench), names["solvent"], names.get("temp_C", "temp_C")
    save(bench, {old: {"name": new} for old, new in names.items()})
    assert runs(bench) == before
    assert len(bench.view().settings) == 4
    assert bench.view().factors[1] == [f"if {solvent} = THF then {heat} <= 65"]
    bench.suggest()
    assert len({(run[solvent], run[heat]) for run in designs(bench.view())}) == 1
    assert designs(bench.view())[0][solvent] == "THF"
    before = runs(bench)
    save(bench, {new: {"name": old} for old, new in names.items()})
    assert runs(bench) == before


@pytest.mark.parametrize(
    ("changes", "added", "message"),
    [
        ({"Pd_pct": {"name": "yield"}}, [], "'yield' is an outcome"),
        ({"Pd_pct": {"name": "Yield"}}, [], "'Yield' is an outcome"),
        ({"Pd_pct": {"name": "askew_batch"}}, [], "askew's own"),
        ({}, [HOURS], "runs so far have no 'hours'"),
        ({"solvent": {"levels": "DMF; dioxane"}}, [], "if solvent = THF"),
    ],
)
def test_a_refused_change_stores_nothing(bench, changes, added, message):
    before = bench.file.latest()
    with pytest.raises(AskewError, match=message):
        save(bench, changes, added)
    assert bench.file.latest() == before


def test_a_run_that_was_added_to_an_old_workbook_follows_a_rename(opened):
    (bench := opened("\n".join(RUNS.split()[:9]))).suggest()
    old = bench.workbook(with_files=False)[0]
    save(bench, {"heat": {"name": "temp"}})
    before = runs(bench)
    bench.take_in(old + b"33,THF,17" + b"," * (old.split(b"\n")[0].count(b",") - 2), "old.csv")
    assert {*runs(bench)} == {*before, (33, "THF", 17)}


def test_a_rename_overwrites_no_other_column(opened):
    bench = opened(RUNS.replace("\n", ",x\n").replace("yield,x", "yield,notes"))
    with pytest.raises(AskewError, match="already has a column 'notes'"):
        save(bench, {"solvent": {"name": "Notes"}})


def test_a_save_says_what_it_added_and_retired(bench):
    before, solvents = runs(bench), bench.view().factors[0][1].levels
    changes = {"ligand": {"levels": "XPhos; SPhos"}, "solvent": {"levels": f"{solvents},DMSO"}}
    news = save(bench, changes, [HOURS], {"hours": "2"})
    assert "Retired 'PPh3'" in news and news.endswith(
        "Added 'DMSO' as solvent. Added hours: 1 to 9."
    )
    assert runs(bench) == [(*run[:-1], 2, run[-1]) for run in before]
    bench.suggest()
    assert {design["ligand"] for design in designs(bench.view())} <= {"XPhos", "SPhos"}


@pytest.mark.parametrize("apart", [False, True])
def test_a_list_of_candidates_can_be_widened(opened, apart):
    def listed(copy):
        (path := copy.path.with_name("all.csv")).write_text(
            "".join(line.rpartition(",")[0] + "\n" for line in RUNS.split())
        )
        return setting(candidates=path)(copy)

    bench = opened("\n".join(RUNS.split()[:9]) if apart else RUNS)
    if apart:
        bench.change("Listed", listed)
    bench.change("Set", setting(n=2))
    bench.suggest()
    before, heats = runs(bench), bench.view().factors[0][0].levels
    save(bench, {"heat": {"levels": f"{heats}; 150"}, "solvent": {"levels": "THF; DMSO"}})
    assert runs(bench) == before
    bench.change("Set", setting(n=24))
    bench.suggest()
    found = {tuple(run.values()) for run in designs(bench.view())}
    assert {("150", "DMSO"), ("150", "THF"), ("20", "DMSO")} <= found
    assert "DMF" not in {solvent for _, solvent in found}


def test_what_is_fixed_is_named_beside_the_best_of_all_on_the_page_and_in_the_report(opened):
    (bench := opened()).change("Fixed", setting(fix=["solvent=DMF"]))
    found = findings_of(bench.view())
    assert (found.scope, found.best["solvent"]) == (" with solvent = DMF", "DMF")
    for text in (found.caveats[0], report_of(bench.view())[0].decode()):
        assert "The best of all gave yield 26, on line 9: heat 50, solvent THF." in text
