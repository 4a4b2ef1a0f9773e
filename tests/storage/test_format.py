"""What is stored: plain, versioned, and readable by later releases."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

import askew
from askew.errors import StorageError
from askew.storage import migrations, studies
from askew.storage.database import Database
from askew.study.records import FORMAT, KINDS
from tests.storage.campaigns import CAVEATS, measure, pool
from tests.storage.frozen.make import FOLDER, SEVERAL, STUDIES, described, fill
from tests.storage.frozen.shapes import SHAPES, score

pytestmark = pytest.mark.filterwarnings(f"ignore:{CAVEATS}")

FROZEN = sorted(Path(__file__).with_name("frozen").glob("*.sql"))


def run_sql(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


def thawed(script, folder):
    shutil.copy(script.with_suffix(".parquet"), folder)
    run_sql(folder / "old.db", script.read_text("utf-8").replace(FOLDER, folder.as_posix()))
    return folder / "old.db"


def restored(script, storage):
    """In a new store of either kind."""
    if "://" not in storage:
        return thawed(script, Path(storage).parent)
    import psycopg

    with psycopg.connect(storage) as connection:
        connection.execute(script.with_suffix(".pgsql").read_text("utf-8"))
    return storage


@pytest.fixture
def path(tmp_path):
    study = askew.Study(pool(), storage=tmp_path / "a.db")
    for row in range(3):
        study.tell(study.ask(available=[row]), row)
    return tmp_path / "a.db"


def test_the_current_format_has_been_frozen_with_every_kind_of_record(tmp_path):
    assert FROZEN[-1].stem == f"format{FORMAT}"
    with closing(sqlite3.connect(thawed(FROZEN[-1], tmp_path))) as connection:
        query = "SELECT kind, json_extract(detail, '$.type') FROM askew_events"
        kinds, types = zip(*connection.execute(query), strict=True)
    assert set(kinds) == set(KINDS)
    assert set(types) >= {"box", "pool", "shards"}


@pytest.mark.parametrize("script", FROZEN[2:], ids=lambda script: script.stem)
def test_frozen_errors_confirmations_and_kinds_of_outcome_are_kept(script, storage):
    study = askew.Study.open(restored(script, storage), "annotated")
    assert study.outcomes["rate"].log and study.outcomes["set"].binary
    assert [trial.noises for trial in study.trials] == [{"rate": 0.25}] * 6
    assert [trial.id for trial in study.trials if trial.confirmed] == [5]
    assert 0 < study.ask().forecasts["set"].predicted < 1


@pytest.mark.parametrize("script", FROZEN[2:], ids=lambda script: script.stem)
def test_frozen_curves_conditions_and_formulas_are_kept(script, storage):
    study = askew.Study.open(restored(script, storage), "priced")
    assert [trial.values["cost"] for trial in study.trials[:2]] == [5 * 50 + 2, 2 * 40]
    for params in (trial.params for trial in study.ask_batch(3, fixed={"solvent": "THF"})):
        assert params["heat"] * params["hours"] <= 300 + 1e-9
    assert study.trials[1].params == {"heat": 40, "solvent": "DMF"}


@pytest.mark.parametrize("script", FROZEN[2:], ids=lambda script: script.stem)
def test_frozen_fidelities_and_budgets_are_kept(script, storage):
    study = askew.Study.open(restored(script, storage), "ways")
    assert list(study.fidelities.items()) == [("sketch", 1), ("quick", 2), ("full", 20)]
    first, second, *_, last = study.trials
    assert [t.fidelity for t in (first, second, last)] == ["quick", "full", "sketch"]
    paid = sum(trial.values.get("hours", 0) for trial in study.trials)
    assert study.budget == 80 and paid < study.spent < paid + 1 and study.ask().fidelity


@pytest.mark.parametrize("name", STUDIES)
@pytest.mark.parametrize("script", FROZEN, ids=lambda script: script.stem)
def test_a_frozen_study_opens_and_carries_on(script, name, storage):
    study = askew.Study.open(storage := restored(script, storage), name)
    *earlier, added, failed, mishap, dropped, deviated, pending = study.trials
    assert [trial.value for trial in earlier] == [measure(trial.params) for trial in earlier]
    assert (added.id, added.params, added.value) == (14, {"heat": 33, "solvent": "THF"}, -0.125)
    assert (failed.error, mishap.retry, dropped.state) == ("boiled dry", True, "cancelled")
    assert (deviated.params["heat"], deviated.value, pending.state) == (62, 0.5, "pending")
    study.tell(pending, measure(pending.params))
    later = study.optimize(measure, 3)
    assert [trial.id for trial in later] == [20, 21, 22]
    assert "EtOH" not in {trial.params["solvent"] for trial in later}
    assert askew.Study.open(storage, name).trials == study.trials


@pytest.mark.parametrize("script", FROZEN[1:], ids=lambda script: script.stem)
def test_a_frozen_study_with_several_outcomes_opens_and_carries_on(script, storage):
    study = askew.Study.open(restored(script, storage), "several")
    assert study.outcomes == askew.Study(pool(), goal=SEVERAL).outcomes
    first, *_, pending = trials = study.trials
    assert first.values == {"heat": first.params["heat"], "pH": 7.5}
    assert (trials[3].values["haze"], study.best().params) == (0.25, trials[3].params)
    assert list(pending.forecasts) == ["yield", "pH", "heat"]
    study.tell(pending, {"yield": 0.5, "pH": 7, "haze": 1})
    assert study.ask().id == 8


@pytest.mark.parametrize("kind", ["pool", "box"])
@pytest.mark.parametrize("script", FROZEN[1:], ids=lambda script: script.stem)
def test_a_frozen_study_keeps_what_it_was_told_beforehand(script, kind, storage):
    study, space = askew.Study.open(restored(script, storage), f"informed {kind}"), described(kind)
    assert study.space.descriptors["solvent"].to_spec() == space.descriptors["solvent"].to_spec()
    assert kind == "pool" or study.space.constraints == space.constraints
    assert [each.name for each in study.diagnose().related] == ["last year"]
    assert study.ask().id == 6


def test_opening_a_released_study_writes_nothing(tmp_path):
    before = (path := thawed(FROZEN[0], tmp_path)).read_bytes()
    assert askew.Study.open(path, "plate").trials and path.read_bytes() == before


def test_a_script_written_for_format_1_joins_its_study(tmp_path):
    path, settings = thawed(FROZEN[0], tmp_path), STUDIES["plate"][1]
    assert len(askew.Study(pool(), storage=path, name="plate", **settings).trials) == 20


@pytest.mark.filterwarnings("ignore::askew.AskewWarning")
@pytest.mark.parametrize("name", SHAPES)
@pytest.mark.parametrize("script", FROZEN, ids=lambda script: script.stem)
def test_a_frozen_space_of_any_shape_opens_and_carries_on(script, name, tmp_path):
    study = askew.Study.open(path := thawed(script, tmp_path), name)
    fresh = SHAPES[name](tmp_path / f"{script.stem}.parquet")
    assert study.space.columns == fresh.space.columns
    assert study.listing == fresh.listing
    *earlier, pending = study.trials
    assert len(earlier) == 6 and pending.state == "pending"
    study.tell(pending, score(pending.params))
    study.optimize(score, 2)
    for trial in askew.Study.open(path, name).trials:
        design = fresh.space.design(trial.params if trial.row is None else trial.row)
        assert (trial.params, trial.key) == (design.params, design.key)
        assert trial.value == score(trial.params)


@pytest.mark.parametrize("revision", migrations.revisions())
def test_a_store_of_any_earlier_format_is_upgraded(storage, revision):
    url = storage.replace("postgresql:", "postgresql+psycopg:")
    engine = sa.create_engine(url if "://" in url else f"sqlite:///{url}", poolclass=sa.NullPool)
    with engine.begin() as connection:
        migrations.upgrade(connection, revision)
    with Database(storage, needs=migrations.revisions()[-1]).read() as connection:
        options = {
            "version_table": migrations.VERSION_TABLE,
            "include_name": lambda name, kind, _: (
                kind != "table" or name in studies.metadata.tables
            ),
        }
        context = MigrationContext.configure(connection, opts=options)
        assert context.get_current_revision() == migrations.revisions()[-1]
        assert compare_metadata(context, studies.metadata) == []


def test_plain_sql_gives_the_trials(storage):
    fill(study := askew.Study(pool(), storage=storage, name="plate"), pool)
    query = (
        "SELECT trial, state, value, pool_row, params ->> 'solvent', low "
        "FROM askew_trials WHERE study = 'plate' ORDER BY trial"
    )
    with Database(storage).read() as connection:
        rows = [tuple(row) for row in connection.exec_driver_sql(query)]
    assert rows == [
        (t.id, t.state, t.value, t.row, t.params["solvent"], t.low) for t in study.trials
    ]


@pytest.mark.parametrize(
    ("edit", "message"),
    [
        ("askew_studies SET settings = json_set(settings, '$.format', 99)", "newer askew"),
        ("askew_events SET detail = json_set(detail, '$.format', 99) WHERE number = 0", "newer"),
        ("askew_events SET kind = 'transfer' WHERE trial = 2", "newer askew"),
        ("askew_studies SET settings = json_set(settings, '$.policy', 7)", "damaged"),
        ("askew_studies SET settings = '{'", "damaged"),
        ('askew_events SET params = \'{"heat": {"pickle": "x"}}\' WHERE trial = 1', "damaged"),
        ("askew_events SET pool_row = 99 WHERE trial = 1", "damaged"),
        ("askew_events SET trial = 7 WHERE trial = 1", "damaged"),
        ("askew_events SET value = 'high' WHERE kind = 'tell'", "damaged"),
        ("askew_events SET number = 99 WHERE number = 2", "lost some of its events"),
        ("askew_pool_cells SET cells = '[1]' WHERE name = 'heat'", "1 of its 27 cells"),
    ],
)
def test_records_that_cannot_be_read_are_refused_clearly(path, edit, message):
    run_sql(path, f"UPDATE {edit}")
    before = path.read_bytes()
    with pytest.raises(StorageError, match=message):
        askew.Study.open(path)
    assert path.read_bytes() == before


def test_a_worker_notices_an_older_copy_put_in_the_stores_place(path, tmp_path):
    backup = shutil.copy(path, tmp_path / "backup.db")
    study = askew.Study.open(path)
    trial = study.ask()
    shutil.copyfile(backup, path)
    with pytest.raises(StorageError, match="If the store was replaced, open it again"):
        study.tell(trial, 1)


def test_a_write_that_fails_leaves_no_trace_in_memory(path):
    run_sql(
        path,
        "CREATE TRIGGER full BEFORE INSERT ON askew_events WHEN NEW.trial = 5 "
        "BEGIN SELECT RAISE(ABORT, 'no room'); END",
    )
    study = askew.Study.open(path)
    with pytest.raises(StorageError, match="no room"):
        study.ask_batch(4)
    twin = askew.Study.open(shutil.copy(path, path.with_name("twin.db")))
    assert study.ask_batch(2) == twin.ask_batch(2)
    assert len(study.trials) == 5
