"""States, words for "not yet", conditional settings, and the files that other tools save."""

import numpy as np
import pandas as pd
import pytest

from askew import AskewWarning, Pool, sheets
from askew.errors import SheetError
from tests.sheets.files import load_sheet, suggested

SPACE = '[factors]\nlr = { low = 1e-4, high = 1, log = true }\nmodel = ["rf", "svm"]\n'


def states(loaded):
    return [trial.state for trial in loaded.study.trials]


@pytest.fixture
def load(save):
    def load(content, target="yield", **options):
        text = content if isinstance(content, str) else content.to_csv(index=False)
        return load_sheet(save(text), target, options, maximize=True)

    return load


@pytest.fixture
def sweep():
    """Twenty runs. The third failed and the fourth is under way, each with a score so far."""
    rng = np.random.default_rng(0)
    settings = pd.DataFrame({"lr": 10 ** rng.uniform(-4, 0, 20), "model": ["rf", "svm"] * 10})
    settings["depth"] = pd.Series(rng.choice(["None", "4", "8"], 20)).where(settings.model == "rf")
    settings["width"] = rng.choice([64, 128], 20)
    scores = {"gap": rng.random(20), "score": rng.random(20), "zeta": rng.normal(5, 1, 20)}
    return settings, pd.DataFrame(scores), np.array([0, 0, 1, 2, *[0] * 16])


def mlflow_search(settings, scores, ends):
    start = pd.date_range("2026-03-01", periods=20, freq="h", tz="UTC")
    own = {"run_id": [f"{i:032x}" for i in range(160, 180)], "experiment_id": 1}
    own["status"] = np.array(["FINISHED", "FAILED", "RUNNING"])[ends]
    own |= {"artifact_uri": [f"file:///{i}" for i in range(20)], "start_time": start}
    tags = {"tags.mlflow.user": ["ann", "bo"] * 10, "tags.mlflow.runName": list("abcd") * 5}
    parts = [scores.add_prefix("metrics."), settings.add_prefix("params."), pd.DataFrame(tags)]
    return pd.concat([pd.DataFrame(own), *parts], axis=1)


def mlflow_page(settings, scores, ends):
    own = {"Start Time": "2026-03-01 10:00:00", "Duration": ["41.2s", "1.1min", "900ms", ""] * 5}
    own |= {"Run ID": [f"r{i}" for i in range(20)], "Name": [f"owl-{i}" for i in range(20)]}
    own |= {"Source Type": "LOCAL", "Source Name": "train.py", "User": ["ann", "bo"] * 10}
    own["Status"] = np.array(["FINISHED", "FAILED", "RUNNING"])[ends]
    return pd.concat([pd.DataFrame(own), settings, scores], axis=1)


def wandb_page(settings, scores, ends):
    own = {"Name": [f"calm-sweep-{i}" for i in range(20)], "Agent": ["a1", "a2"] * 10}
    own |= {"State": np.array(["finished", "crashed", "running"])[ends], "Notes": "-"}
    own |= {"Tags": "", "Created": "2026-03-01T10:00:00.000Z", "Runtime": [60, 61] * 10}
    epochs = pd.Series([9, 9, 3, 4, 7] * 4, name="epoch")
    return pd.concat([pd.DataFrame(own), settings, epochs, scores.drop(columns="gap")], axis=1)


@pytest.mark.parametrize("export", [mlflow_search, mlflow_page, wandb_page])
def test_a_trackers_export_is_read_as_it_was_saved(load, sweep, export):
    settings, scores, ends = sweep
    scores = scores.rename(columns={"gap": "auc"})
    loaded = load(export(settings, scores.assign(gap=scores.auc**2), ends), "score")
    assert [name.removeprefix("params.") for name in loaded.space.names] == list(settings)
    assert sorted(states(loaded)) == ["complete"] * 18 + ["failed", "pending"]
    assert list(map(loaded.study.trials[1].params.get, loaded.space.names))[1:3] == ["svm", None]


def test_the_dicts_of_the_wandb_api_are_unpacked(load, save, sweep, tmp_path):
    settings, scores, _ = sweep
    configs = [
        {"opt": {"lr": np.float64(row.lr)}, "model": row.model} for row in settings.itertuples()
    ]
    summaries = scores.assign(_runtime=range(20), odd=np.nan).to_dict("records")
    frame = pd.DataFrame({"summary": summaries, "config": configs, "name": list("abcd") * 5})
    loaded = load(frame.to_csv(), "score")
    assert loaded.space.names == ["config.opt.lr", "config.model"]
    assert loaded.spec.columns["config.opt.lr"].kind == "numeric"
    assert [trial.value for trial in loaded.study.trials] == pytest.approx(scores.score)
    space = save(SPACE.replace("lr =", '"opt.lr" ='), "space.toml")
    suggested(load(frame.to_csv(), "score", candidates=space), 2).write(tmp_path / "next.csv")
    again = load((tmp_path / "next.csv").read_text("utf-8-sig"), "score", candidates=space)
    assert states(again) == ["complete"] * 20 + ["pending"] * 2


def test_an_optuna_export_with_every_state(load, save):
    optuna = pytest.importorskip("optuna")

    def objective(trial):
        model, lr = trial.suggest_categorical("model", ["rf", "svm"]), None
        if trial.number == 3:
            return float("nan")
        lr = trial.suggest_float("lr", 1e-4, 1, log=True)
        if model == "rf":
            trial.suggest_int("depth", 2, 30)
        trial.set_user_attr("f1", lr)
        if trial.number == 5:
            trial.report(99, 0)
            raise optuna.TrialPruned
        return float("nan") if trial.number == 7 else lr

    study = optuna.create_study(sampler=optuna.samplers.RandomSampler(0))
    study.optimize(objective, 16)
    study.ask()
    text = study.trials_dataframe().to_csv()
    listed, ranged = load(text, "value"), load(text, "value", candidates=save(SPACE, "s.toml"))
    assert listed.space.names == ["params_depth", "params_lr", "params_model"]
    for loaded in (listed, ranged):
        assert sorted(states(loaded)) == ["complete"] * 13 + ["failed"]
        assert loaded.study.best().top_reading.value < 1
        assert any("Skipped" in each and "lines 5, 18 " in each for each in loaded.warnings)
    for run in (trial.params for trial in suggested(listed, 8).trials):
        assert ("params_depth" not in run) == (run["params_model"] == "svm")
    with pytest.warns(AskewWarning):
        assert len(Pool.read(listed.table.path, target="value")) == 14


def test_a_pages_metrics_begin_where_the_alphabet_starts_again(load):
    rng = np.random.default_rng(0)
    own = {"Name": [f"run-{i}" for i in range(20)], "Created": "2026-03-01", "Runtime": 60}
    bits = rng.choice([2, 4, 8], 20)
    config = {"bits": bits, "eval_noise": rng.random(20), "width": rng.integers(9, 999, 20)}
    summary = {"file_mb": bits * 0.26, "gflops": rng.random(20), "top1": rng.random(20)}
    loaded = load(pd.DataFrame(own | config | summary), "top1")
    assert loaded.space.names == list(config)
    assert all("measured" in loaded.spec.columns[name].note for name in ("file_mb", "gflops"))


@pytest.mark.parametrize("export", [mlflow_search, mlflow_page, wandb_page])
@pytest.mark.parametrize("best", [0.99, np.nan])
def test_a_run_with_no_settings_is_skipped(load, sweep, export, best):
    settings, scores, ends = sweep
    settings.loc[19], scores.loc[19] = np.nan, np.nan
    scores.loc[19, "score"] = best
    loaded = load(export(settings, scores[["score", "zeta", "gap"]], ends * 0), "score")
    assert len(loaded.space.names) == 4 and states(loaded) == ["complete"] * 19
    assert any("Skipped" in each and "line 21 " in each for each in loaded.warnings)


@pytest.mark.parametrize("prefix", ["params_", "param_", ""])
@pytest.mark.parametrize("none", ["", "None"])
def test_a_program_saves_none_as_a_blank_or_a_word(load, save, prefix, none):
    rng = np.random.default_rng(0)
    runs = {"max_depth": [none, 5, 10] * 10, "class_weight": ["balanced", none] * 15}
    runs |= {"lr": rng.random(30), "clip": [*[none] * 5, *rng.uniform(1, 2, 25)]}
    frame = pd.DataFrame(runs).add_prefix(prefix).assign(mean_test_score=rng.random(30))
    if not prefix and not none:
        frame["class_weight"] = ["balanced", "uniform"] * 15
    loaded = load(frame, "mean_test_score")
    assert list(loaded.space.kinds.values()) == ["categorical"] * 2 + ["numeric"] * 2
    assert states(loaded) == ["complete"] * 30
    assert loaded.study.trials[0].params[f"{prefix}clip"] is None
    with pytest.warns(AskewWarning, match="read as None"):
        assert len(Pool.read(loaded.table.path, target="mean_test_score")) == 30


def test_a_lone_blank_in_an_export_is_refused_by_its_own_line(load, sweep):
    settings, scores, ends = sweep
    settings["depth"] = pd.Series(range(20)).where(settings.model == "rf")
    settings.loc[6, "depth"] = np.nan
    with pytest.raises(SheetError, match=r"'params\.depth' has no value on line 8 "):
        load(mlflow_search(settings, scores, ends * 0), "score")


def test_a_run_that_diverged_has_failed(load):
    loaded = load("value,params_x,state\n1,1,COMPLETE\ninf,2,COMPLETE\n3,3,COMPLETE\n", "value")
    assert states(loaded) == ["complete", "failed", "complete"]
    assert "'inf' on line 3 " in loaded.warnings[0]


def test_exports_of_ax_summit_and_hyperopt(load):
    rng = np.random.default_rng(0)
    runs, score = pd.DataFrame({"a": rng.beta(2, 5, 20), "time": rng.random(20)}), rng.random(20)
    ax = {"arm_name": [f"{i}_0" for i in range(20)], "trial_status": "COMPLETED"}
    ax |= {"generation_method": ["Sobol"] * 8 + ["BoTorch"] * 12, "y": score}
    summit = runs.assign(y=score).to_csv(index_label="NAME").split("\n", 1)
    hyperopt = pd.DataFrame({"y": score, "params": runs.to_dict("records"), "trees": score * 99})
    for saved in (pd.DataFrame(ax).join(runs), "\nTYPE,DATA,DATA,DATA\n".join(summit), hyperopt):
        loaded = load(saved, "y", **{"numeric": "a"} if "arm_name" in saved else {})
        assert [name.removeprefix("params.") for name in loaded.space.names] == ["a", "time"]
        assert len(loaded.study.trials) == 20 and not loaded.caveats


def test_an_edbo_sheet_offers_its_pending_rows_round_after_round(load, tmp_path):
    rng = np.random.default_rng(0)
    scope = pd.DataFrame({"ligand": np.repeat(list("ABCD"), 5), "temp": [20, 40, 60, 80, 100] * 4})
    scope["priority"] = [-1] * 4 + [1] * 3 + [0] * 13
    for name in ("yield", "ee"):
        scope[name] = [*rng.integers(100, size=4), *["PENDING"] * 16]
        for part in ("predicted_mean", "predicted_variance", "expected_improvement"):
            scope[f"{name}_{part}"] = rng.random(20)
    first = suggested(load(scope), 3)
    assert first.loaded.space.names == ["ligand", "temp"] and min(first.rows) >= 4
    first.write(out := tmp_path / "next.csv")
    second = suggested(load(out.read_text("utf-8-sig")), 20)
    assert sorted(first.rows + second.rows) == list(range(4, 20))


def test_pending_rows_beside_blank_ones_are_offered_last(load):
    text = "x,yield,ee\n1,31,80\n2,55,71\n3,PENDING,PENDING\n4,running,\n5,,\n"
    assert suggested(load(text), 1).rows == [4]
    found = suggested(load(text), 8)
    assert found.rows == [4, 2] and "line 4 " in found.warnings[0]


def test_a_state_decides_unless_it_is_ignored_or_was_left_as_planned(load):
    text = "x,yield,Status\n1,5,done\n2,3,failed\n3,7,pending\n4,,done\n5,,planned\n6,1,aborted\n"
    loaded = load(text)
    assert states(loaded) == ["complete", "failed", "complete", "pending"]
    assert "lines 3, 7 " in loaded.warnings[0] and suggested(loaded, 1).rows == [4]
    assert states(load(text, ignore="status")) == ["complete"] * 4
    assert "state" in load("x,state,yield\n1,solid,5\n1,melt,\n").space.names


def test_tell_reads_states_and_unused_settings(load, save):
    study = load("ligand,mg,yield\nNone,,\nA,1,\nA,2,\nB,1,\nB,2,\n").study
    text = "ligand,mg,yield,state\nNone,-,4,COMPLETE\nA,1,,FAIL\nB,2,9,PRUNED\n"
    for _ in range(2):
        sheets.tell(study, save(text, "told.csv"), sheets.Rules())
    assert [(trial.row, trial.value) for trial in study.trials] == [(0, 4), (1, None)]


@pytest.mark.parametrize("unused", ["", "-", "n/a"])
def test_a_blank_is_unused_if_another_column_explains_it(load, unused):
    rows = "".join(f"None,{unused},{t},{t}\n" for t in range(20, 90, 10))
    text = f"ligand,mg,temp,yield\nA,1,20,3\nA,2,30,\nB,1,40,5\n{rows}"
    loaded = load(text, space="list")
    assert "'mg' where 'ligand' is 'None'" in loaded.warnings[0]
    assert loaded.study.trials[-1].params == {"ligand": "None", "mg": None, "temp": 80}
    with pytest.raises(SheetError, match="'temp' has no value on line 3 "):
        load(text.replace("A,2,30", "A,2,"), space="list")


@pytest.mark.parametrize(
    ("results", "warned"),
    [
        ([3, 55, 12, 80, 41, 7, 66, 30, 0, 0, 0, 0, 0], True),
        ([0, 55, 0, 80, 41, 0, 0, 30, 0, 62, 0, 0, 48], True),
        ([0, 55, 0, 80, 2, 0, 0, 30, 0, 9, 48, 0, 0], False),
        ([80, 66, 55, 41, 30, 12, 7, 3, 0, 0, 0, 0, 0], False),
    ],
)
def test_zeros_that_stand_apart_are_questioned(load, results, warned):
    loaded = load(pd.DataFrame({"x": np.arange(13) % 5, "yield": results}))
    assert any("placeholder" in caveat for caveat in loaded.caveats) == warned
