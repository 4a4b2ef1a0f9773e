import pytest

from askew.errors import SheetError
from tests.sheets.files import load_sheet

GRID = '[factors]\nsolvent = ["DMF", "EtOH"]\ntemp = { low = 20, high = 100, step = 20 }\n'
RANGES = GRID.replace(", step = 20", "")
LISTED = "id,solvent,temp,shelf\n" + "".join(
    f"{s}{t},{s},{t},B\n" for s in ("DMF", "EtOH") for t in range(20, 101, 20)
)
SOURCES = {"grid.toml": GRID, "ranges.toml": RANGES, "listed.csv": LISTED}


def runs(loaded):
    return [(*trial.params.values(), trial.state, trial.value) for trial in loaded.study.trials]


@pytest.fixture(params=SOURCES)
def against(request, save):
    def load(rows, edit=lambda text: text):
        source = save(edit(SOURCES[request.param]), request.param)
        return load_sheet(save("Solvent,Temp,yield\n" + rows), "yield", {"candidates": source})

    return load


def test_rows_map_to_designs_and_trials_to_lines(save):
    text = "Plate 1\nid,x,yield\na,1,10\nb,2,\n\nc,1.0,12\nd,3,failed\ne,4,running\nf,2,7\n"
    loaded = load_sheet(save(text), "Yield", minimize=True)
    assert loaded.pool_rows.tolist() == [0, 1, 0, 2, 3, 1]
    assert runs(loaded) == [
        (1, "complete", 10),
        (1, "complete", 12),
        (3, "failed", None),
        (2, "complete", 7),
        (4, "pending", None),
    ]
    assert [loaded.line_of(id) for id in range(5)] == [3, 6, 7, 9, 8]
    assert (loaded.study.goal, loaded.study.target) == ("min", "yield")


def test_a_block_pasted_twice_counts_once_but_equal_replicates_do_not(save):
    loaded = load_sheet(save("id,x,y\n" + "a,1,5\nb,2,6\nc,3,\n" * 2), "y")
    assert len(loaded.study.trials) == 2
    assert "lines 5, 6" in loaded.warnings[-1]
    assert len(load_sheet(save("x,y\n1,0\n1,0\n2,\n"), "y").study.trials) == 2


def test_a_wild_setting_in_the_same_sheet_is_queried(save):
    def warned(last):
        rows = "".join(f"{s},{t},\n" for s in "ab" for t in (20, 40, 60, 80, 100))
        return load_sheet(save(f"s,temp,y\n{rows}a,{last},5\n"), "y").warnings

    assert "'600' on line 12" in warned(600)[0]
    assert not warned(62)


def test_a_run_is_used_as_it_was_done_and_a_blank_one_is_in_progress(against):
    loaded = against("DMF,62,40\nEtOH,20,\n")
    assert runs(loaded) == [("DMF", 62, "complete", 40), ("EtOH", 20, "pending", None)]


def test_a_setting_far_outside_and_a_mistyped_label_are_refused_together(against):
    with pytest.raises(SheetError, match="2 problems") as refused:
        against("DMF,600,40\netoh ,20,5\nDMF,40,7\n")
    assert "'600' on line 2" in str(refused.value)
    assert "'etoh' on line 3" in str(refused.value)
    assert "Did you mean 'EtOH'?" in str(refused.value)


def test_a_withdrawn_level_keeps_its_results_and_is_not_offered(against):
    def retire(text):
        return text.replace('["DMF", "EtOH"]', '{ levels = ["DMF", "EtOH"], retired = ["THF"] }')

    loaded = against("THF,20,99\nTHF,40,98\nDMF,20,1\n", retire)
    assert runs(loaded)[0] == ("THF", 20, "complete", 99)
    assert {trial.params["solvent"] for trial in loaded.study.ask_batch(6)} <= {"DMF", "EtOH"}


def test_results_from_before_a_range_was_narrowed_are_kept(save):
    sheet = save("solvent,temp,y\n" + "".join(f"DMF,{t},{t}\n" for t in (20, 40, 60, 80, 100)))
    narrow = save(RANGES.replace("20", "60").replace("100", "70"), "narrow.toml")
    loaded = load_sheet(sheet, "y", {"candidates": narrow})
    assert len(loaded.study.trials) == 5
    assert "lines 2, 3, 6" in loaded.warnings[0]
    assert all(60 <= trial.params["temp"] <= 70 for trial in loaded.study.ask_batch(3))


def test_results_match_their_candidates_by_id_in_any_order(save):
    flags = {"candidates": save(LISTED, "listed.csv")}
    loaded = load_sheet(save("ID;yield\nEtOH40;0,5\nDMF20;7\n"), "yield", flags)
    assert runs(loaded) == [("EtOH", 40, "complete", 0.5), ("DMF", 20, "complete", 7)]
    assert [trial.key for trial in loaded.study.trials] == ["EtOH40", "DMF20"]
    with pytest.raises(SheetError, match=r"'DMF21' on line 2.*not an id in listed"):
        load_sheet(save("id,yield\nDMF21,7\n"), "yield", flags)


def test_a_factor_now_held_constant_still_tells_old_runs_apart(save):
    flags = {"candidates": save("solvent,temp\nDMF,20\nDMF,40\n", "listed.csv")}
    loaded = load_sheet(save("solvent,temp,y\nTHF,20,5\n"), "y", flags)
    assert len(loaded.study.ask_batch(2)) == 2


def test_a_dirty_library_is_reported_by_line_and_stays_aligned(save):
    smiles = [f"{'C' * i}c1ccccc1" for i in range(1, 61)]
    smiles[3], smiles[7], smiles[20], smiles[30] = "C(C", "", smiles[0], "c1ccccc1CC"
    rows = "".join(f"M{i},{s},{i if i < 10 else ''}\n" for i, s in enumerate(smiles))
    loaded = load_sheet(save("Library\nid,smiles,score\n" + rows), "score")
    unreadable, repeated = loaded.warnings
    assert "lines 6, 10 " in unreadable
    assert "lines 23, 33 " in repeated
    assert all(trial.key == f"M{trial.value:g}" for trial in loaded.study.trials)
    offered = {loaded.row_to_run(trial) for trial in loaded.study.ask_batch(48)}
    assert offered == set(range(10, 60)) - {20, 30}
