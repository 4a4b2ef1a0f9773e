"""Freeze a store in the current format, as SQL text: python -m tests.storage.frozen.make

Run it once for each release that changes the format. A released file is never made again, since
test_format.py uses it to prove that users' old studies still open.
"""

import sqlite3
import tempfile
import warnings
from contextlib import closing
from pathlib import Path

import askew
from askew.kernels import Matern
from askew.storage import migrations
from tests.storage.campaigns import CAVEATS, OPTIONS, box, measure, pool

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
    warnings.filterwarnings("ignore", CAVEATS)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "frozen.db"
        for name, (space, settings) in STUDIES.items():
            fill(study := askew.Study(space(), storage=path, name=name, **settings), space)
            study.close()
        with closing(sqlite3.connect(path)) as connection:
            lines = (line.rstrip() for line in "\n".join(connection.iterdump()).splitlines())
    text = "\n".join(lines) + "\n"
    Path(__file__).with_name(f"{migrations.revisions()[-1]}.sql").write_text(text, "utf-8")


if __name__ == "__main__":
    main()
