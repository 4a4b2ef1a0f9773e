"""What `learn_from` takes and refuses, in every kind of space and in a store."""

import datetime
import json
import pickle
import sqlite3
from contextlib import closing

import numpy as np
import pandas as pd
import pytest

import askew
from askew.errors import AskewWarning, LimitError, SettingError, SpaceError, TrialError
from askew.surrogate import sources
from tests.related.campaigns import BOX, GRID, earlier, play, taught, truth
from tests.spaces import shards


def forecasts(frame):
    return taught(frame).predict().mean


def test_a_table_as_people_keep_it_gives_the_same_forecasts():
    clean = earlier()
    unmeasured = GRID[:4].assign(value=[None, "", "n/a", "Pending"])
    untidy = pd.concat([unmeasured, clean]).assign(notes="x", heat=lambda f: f.heat.astype(str))
    untidy["ligand"] = untidy.ligand.str.lower() + " "
    assert forecasts(untidy.iloc[:, ::-1]) == pytest.approx(forecasts(clean))


@pytest.mark.parametrize("lacking", ["heat", "ligand"])
def test_a_campaign_that_did_not_vary_a_factor_still_teaches_the_others(lacking):
    frame, kept = earlier(), {"heat": "ligand", "ligand": "heat"}[lacking]
    with pytest.warns(AskewWarning, match=f"no column '{lacking}'.*not to have been varied"):
        found = forecasts(frame.drop(columns=lacking))
    effects = GRID.assign(found=found, real=list(map(truth, GRID.to_dict("records"))))
    assert effects.groupby(kept)[["found", "real"]].mean().corr().iloc[0, 1] > 0.8


def test_a_failure_is_the_worst_result():
    frame = earlier()
    lost = frame.ligand == "C"
    failed = frame.assign(value=frame.value.astype(object).mask(lost, "Failed"))
    worst = frame.assign(value=frame.value.mask(lost, frame.value[~lost].min()))
    assert forecasts(failed) == pytest.approx(forecasts(worst))


@pytest.mark.parametrize("space", [None, BOX], ids=["pool", "box"])
def test_other_levels_and_ranges_teach_but_are_not_suggested(space):
    frame = earlier().assign(ligand=lambda f: "old " + f.ligand)
    frame.loc[0, "heat"] = 1e6
    study = taught(frame, space=space)
    for params in play(study, 2):
        assert 60 <= params["heat"] <= 100
        assert params["hours"] <= 3.5


def test_a_row_with_a_blank_factor_is_skipped_with_a_warning():
    frame = earlier()
    frame.loc[3, "heat"] = np.nan
    with pytest.warns(AskewWarning, match=r"1 result .* blank in 'heat'.* row 3\."):
        assert forecasts(frame) == pytest.approx(forecasts(frame.drop(3)))


@pytest.mark.parametrize(
    ("spoil", "error", "message"),
    [
        (lambda f: f.rename(columns={"heat": "Heat"}), SpaceError, "no column 'heat'.*'Heat'"),
        (lambda f: f.rename(columns={"value": "y"}), TrialError, "no column of results.*'value'"),
        (lambda f: f.assign(value="<5"), TrialError, "Row 0 .* '<5' in column 'value'"),
        (lambda f: f.assign(value=np.inf), TrialError, "'inf' in column 'value'"),
        (lambda f: f.assign(heat="hot"), TrialError, "'hot' in column 'heat'"),
        (lambda f: f.assign(value=3), TrialError, "no two results that differ"),
        (lambda f: f[:0], TrialError, "no two results that differ"),
        (lambda f: f.sample(50_001, replace=True), LimitError, "50,000 results"),
        (lambda f: "old.csv", SettingError, "as a table"),
    ],
)
def test_bad_input_is_refused_and_leaves_no_trace(spoil, error, message):
    study = taught()
    with pytest.raises(error, match=message):
        study.learn_from(spoil(earlier()))
    assert study.ask().params == taught().ask().params


def test_a_proved_policy_refuses_and_campaigns_are_limited():
    with pytest.raises(SettingError, match="phased policy cannot use earlier campaigns"):
        taught(earlier(), policy="phased")
    with pytest.raises(LimitError, match="at most 20"):
        taught(*(earlier(rows=3, seed=seed) for seed in range(21)))


def test_the_same_results_change_nothing_and_a_name_replaces(tmp_path):
    study = taught(storage=tmp_path / "s.db")
    study.learn_from(earlier("reversed"), name="old")
    assert truth(study.ask().params) < 20
    study.learn_from(earlier(), name="old")
    stored = (tmp_path / "s.db").read_bytes()
    for name in ("old", "again", None):
        study.learn_from(earlier(), name=name)
    assert (tmp_path / "s.db").read_bytes() == stored
    assert [each.name for each in study.diagnose().related] == ["old"]
    assert truth(study.ask().params) > 65


def test_reopening_continues_exactly_without_fitting_again(tmp_path, monkeypatch):
    frame = earlier().astype({"ligand": object})
    frame.loc[0, "ligand"] = datetime.date(2024, 2, 29)
    memory, path = taught(frame), tmp_path / "s.db"
    expected = play(memory, 5)
    found = play(taught(frame, storage=path), 1)
    assert play(pickle.loads(pickle.dumps(memory)), 1) == play(memory, 1)
    monkeypatch.delattr(sources, "tuned_to")
    for _ in range(4):
        found += play(askew.Study.open(path), 1)
    assert found == expected


def test_a_change_of_space_brings_in_what_the_campaign_knew(tmp_path):
    study = taught(earlier(), space=askew.Pool(GRID.query("ligand != 'C' and heat < 60")))
    study.save(tmp_path / "s.db")
    study.cancel(study.ask())
    study.change_space(askew.Pool(GRID))
    assert truth(askew.Study.open(tmp_path / "s.db").ask().params) > 65


def test_many_results_are_thinned_fairly(monkeypatch):
    monkeypatch.setattr(sources, "MOST_MODELLED", 100)
    study = taught(earlier(rows=250), earlier(rows=20, seed=1))
    campaigns = study._journal.engine().surrogates.fitted().earlier.sources
    assert [(each.results, len(each.modelled)) for each in campaigns] == [(250, 80), (20, 20)]
    assert truth(study.ask().params) > 65


def test_molecules_outside_the_library_teach_a_pool_and_its_shards_alike(tmp_path):
    frame = shards.molecules()[6:150]
    library, others = frame[::2].reset_index(drop=True), frame[1::2]
    old = others.assign(value=others.apply(shards.docking, axis=1))
    pools = shards.both(library, shards.write(library, tmp_path / "library"), "number")
    whole, sharded = (
        shards.campaign(taught(old, space=pool), shards.docking, (3, 1)) for pool in pools
    )
    assert [seen[:4] for seen in whole] == [seen[:4] for seen in sharded]
    assert shards.docking(whole[0][2]) >= library.apply(shards.docking, axis=1).quantile(0.9)


def test_the_stored_form_is_plain_json(tmp_path):
    frame = GRID[:3].assign(ligand=["A", "Z", datetime.date(2024, 2, 29)], value=[1, "failed", 3])
    taught(frame, storage=tmp_path / "s.db").close()
    with closing(sqlite3.connect(tmp_path / "s.db")) as store:
        ((detail,),) = store.execute("select detail from askew_events where kind = 'related'")
    assert json.loads(detail) == {
        "name": "campaign 1",
        "columns": {
            "ligand": ["A", "Z", {"date": "2024-02-29"}],
            "heat": [20] * 3,
            "hours": [1, 2, 3],
        },
        "values": {"value": [1, "failed", 3]},
    }


def test_a_name_is_replaced_even_by_what_another_name_holds():
    study = taught()
    study.learn_from(earlier("reversed"), "p")
    study.learn_from(earlier(seed=1), "q")
    with pytest.warns(AskewWarning, match="already has 60 results"):
        study.learn_from(earlier(seed=1), "p")
    assert study.predict().mean == pytest.approx(forecasts(earlier(seed=1)))


@pytest.mark.filterwarnings("ignore:The study already has")
@pytest.mark.parametrize("results_first", [True, False])
def test_a_campaign_learns_nothing_from_a_copy_of_itself(results_first):
    own, plain = earlier(rows=20), taught()
    study = taught() if results_first else taught(own)
    for run in own.to_dict("records"):
        value = run.pop("value")
        plain.add(run, value)
        study.add(run, value)
    study.learn_from(own[::-1])
    assert study.predict().mean == pytest.approx(plain.predict().mean)
    assert study.diagnose().skill == pytest.approx(plain.diagnose().skill)


def test_a_limit_that_everything_meets_leaves_a_reversed_campaign_to_be_found_out():
    goal = {"value": askew.Outcome("max", at_least=-1_000)}
    study = taught(earlier("reversed"), goal=goal)
    assert play(study, 6) == play(taught(earlier("reversed")), 6)
    assert any("tests the earlier results" in trial.reason for trial in study.trials)
