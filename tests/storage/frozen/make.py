"""Freeze a store in the current format, as SQL text: python -m tests.storage.frozen.make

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
from askew.storage import migrations
from tests.storage.campaigns import OPTIONS, box, measure, pool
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


def main():
    warnings.simplefilter("ignore", askew.AskewWarning)
    script = Path(__file__).with_name(f"{migrations.revisions()[-1]}.sql")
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
        shutil.copy(shard, script.parent)
        with closing(sqlite3.connect(path)) as connection:
            dump = "\n".join(connection.iterdump()).replace(folder.as_posix(), FOLDER)
    script.write_text("".join(f"{line.rstrip()}\n" for line in dump.splitlines()), "utf-8")


if __name__ == "__main__":
    main()
