"""Freeze stores of both kinds in the current format, as SQL: python -m tests.storage.frozen.make

Run it once for each release that changes the format. A released file is never made again, since
test_format.py uses it to prove that users' old studies still open.
"""

import shutil
import sqlite3
import tempfile
import warnings
from contextlib import closing
from pathlib import Path

import askew
from askew.kernels import Matern
from askew.study.records import FORMAT
from tests import postgres
from tests.storage.campaigns import OPTIONS, box, measure, plate, pool
from tests.storage.frozen.shapes import SHAPES, score

# Stands for the folder of the shard, which is frozen beside the SQL.
FOLDER = "<folder>"
_PHASED = OPTIONS["phased"] | {"kernel": Matern(2.5, 1), "lengthscale": None, "first_episode": 8}
STUDIES = {
    "plate": (pool, {"target": "yield", "noise": 0.05}),
    "ranges": (box, {"goal": "min", "seed": 3}),
    "estimated": (pool, {"policy": "ec-gp-ucb"}),
    "phased": (pool, {"policy": "phased", "policy_options": _PHASED}),
    "balancing": (pool, {"policy": "balancing", "policy_options": OPTIONS["balancing"]}),
}


SEVERAL = {
    "yield": askew.Outcome("max", bounds=(-10, None), weight=2),
    "heat": "min",
    "pH": askew.Outcome(near=7, at_most=9, noise=0.1),
    "haze": askew.Outcome(at_least=0),
}


def several(study):
    """Eight trials, with outcomes that came late, never, or wrong."""
    for _ in range(7):
        trial = study.ask()
        study.tell(trial, {"yield": measure(trial.params), "pH": 5 + trial.id / 2})
    study.tell(3, {"haze": 0.25})
    study.correct(0, {"yield": None, "pH": 7.5})
    study.ask()
    return study


def freeze_annotated(storage):
    """Results with errors of their own, one that is confirmed, and outcomes of other kinds."""
    goal = {"rate": askew.Outcome("max", log=True), "set": askew.Outcome(at_least=0.5, binary=True)}
    study = askew.Study(pool(), goal=goal, storage=storage, name="annotated")
    for trial in study.ask_batch(6):
        study.tell(trial, {"rate": 2.0**trial.id, "set": trial.id % 2}, noise={"rate": 0.25})
    study.confirm(5)
    study.close()


def priced(price):
    prices = {"DMF": {"price": 2.0}, "EtOH": {"price": 1.0}, "THF": {"price": price}}
    factors = {
        "heat": askew.Real(20, 100),
        "solvent": askew.Choice(list(prices), descriptors=prices, retired=["water"]),
        "hours": askew.Real(1, 9, when="solvent in (THF, water)"),
    }
    return askew.Box(factors, "heat * hours <= 300")


def freeze_formulas(storage):
    """A curved constraint, a condition, and a formula whose prices have changed."""
    cost = askew.Outcome("min", formula="solvent.price * heat + hours")
    study = askew.Study(priced(3.0), {"value": "max", "cost": cost}, storage=storage, name="priced")
    study.add({"heat": 50, "solvent": "THF", "hours": 2}, 0.5)
    study.add({"heat": 40, "solvent": "DMF"}, 0.25)
    study.change_space(priced(5.0))
    study.optimize(measure, 4)
    study.close()


def freeze_fidelities(storage):
    """Three ways to measure, a measured cost, and a budget that was raised."""
    ways, goal = {"sketch": 1, "quick": 2, "full": 20}, {"value": "max", "hours": askew.Outcome()}
    spending = {"fidelities": ways, "cost": "hours", "budget": 50}
    study = askew.Study(described("pool"), goal, storage=storage, name="ways", **spending)
    study.add(0, {"value": -7.0, "hours": 0.5}, fidelity="quick")
    study.add(0, {"value": 0.5, "hours": 6})
    study.change_budget(80)
    study.optimize(lambda run: [measure(run), ways[run["fidelity"]] / 4], 18)
    study.start(1, fidelity="sketch")
    study.close()


def described(kind):
    polarity = {"DMF": 6.4, "EtOH": 5.2, "THF": 4.0}
    if kind == "pool":
        return askew.Pool(plate(), id="well", descriptors={"solvent": polarity})
    solvent = askew.Choice(list(polarity), descriptors=polarity)
    rule = "if solvent = THF then heat <= 60"
    return askew.Box({"heat": askew.Real(20, 100), "solvent": solvent}, rule)


def freeze_informed(storage):
    """Studies that have descriptors, a rule and an earlier campaign."""
    earlier = plate()[["heat", "solvent"]]
    earlier = earlier.assign(value=[2 * measure(run) for run in earlier.to_dict("records")])
    for kind in ("pool", "box"):
        study = askew.Study(described(kind), storage=storage, name=f"informed {kind}")
        study.learn_from(earlier, "last year")
        study.optimize(measure, 6)
        study.close()


def fill(study, space):
    """Twenty trials, with every kind of event. test_format.py relies on how they end."""
    study.optimize(measure, 3)
    study.change_space(space(("water", "DMF", "THF"), range(20, 121, 10)))
    study.optimize(measure, 11)
    study.add({"heat": 33, "solvent": "THF"}, -0.25)
    failed, mishap, dropped, deviated, _ = study.ask_batch(5)
    study.fail(failed, error="boiled dry")
    study.fail(mishap, retry=True)
    study.cancel(dropped)
    study.tell(deviated, 0.5, params={"heat": 62})
    study.correct(14, -0.125)


def freeze_postgres(script):
    server = postgres._shared_server()
    url = server.new_database()
    for name, (space, settings) in STUDIES.items():
        fill(askew.Study(space(), storage=url, name=name, **settings), space)
    several(askew.Study(pool(), goal=SEVERAL, storage=url, name="several"))
    freeze_informed(url)
    freeze_annotated(url)
    freeze_formulas(url)
    freeze_fidelities(url)
    script.write_text(server.dump(url), "utf-8")


def main():
    warnings.simplefilter("ignore", askew.AskewWarning)
    script = Path(__file__).with_name(f"format{FORMAT}.sql")
    freeze_postgres(script.with_suffix(".pgsql"))
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary).resolve()
        path, shard = folder / "frozen.db", folder / f"{script.stem}.parquet"
        for name, (space, settings) in STUDIES.items():
            fill(study := askew.Study(space(), storage=path, name=name, **settings), space)
            study.close()
        for name, shape in SHAPES.items():
            (study := shape(shard)).save(path, name)
            study.optimize(score, 6, catch=())
            study.ask()
            study.close()
        several(askew.Study(pool(), goal=SEVERAL, storage=path, name="several")).close()
        freeze_informed(path)
        freeze_annotated(path)
        freeze_formulas(path)
        freeze_fidelities(path)
        shutil.copy(shard, script.parent)
        with closing(sqlite3.connect(path)) as connection:
            dump = "\n".join(connection.iterdump()).replace(folder.as_posix(), FOLDER)
    script.write_text("".join(f"{line.rstrip()}\n" for line in dump.splitlines()), "utf-8")


if __name__ == "__main__":
    main()
