"""What is loaded when."""

import subprocess
import sys

import pytest

import askew

EXTRAS = {"rdkit", "optuna", "fastapi", "uvicorn", "dask", "distributed", "psycopg", "nicegui"}


def loaded_by(code):
    command = [sys.executable, "-c", f"{code}\nimport sys; print(*sys.modules)"]
    return set(subprocess.run(command, capture_output=True, text=True, check=True).stdout.split())


def test_the_command_line_starts_without_the_numerics():
    assert not loaded_by("import askew.cli.app") & {"numpy", "pandas", "scipy", *EXTRAS}


def test_work_in_memory_loads_no_extra_no_database_and_no_plots():
    code = """
import askew
study = askew.Study(askew.Pool({"x": range(20)}))
for _ in range(8):
    trial = study.ask()
    study.tell(trial, trial.row % 7)
study.optimize(lambda params: params["x"], 2), study.best(), study.to_frame()
askew.ContextualBandit(["a", "b"]).decide({"x": 1})
"""
    assert not loaded_by(code) & {"sqlalchemy", "alembic", "matplotlib", *EXTRAS}


def test_every_public_name_exists():
    assert all(getattr(askew, name) for name in dir(askew))


def test_a_missing_extra_gives_the_command_that_installs_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "rdkit.Chem", None)
    with pytest.raises(askew.AskewError, match=r'pip install ".\[chem\]"'):
        askew.Pool({"s": ["CCCCCOCCN", "CCCCSCCN"]}, smiles="s")
