"""Promises that are made about measured tables."""

import numpy as np
import pytest

from benchmarks import calibration, tables


@pytest.fixture(scope="module")
def measured(data_folder):
    return [table for table in tables.load(data_folder / "pools") if not table.smiles]


def test_ninety_percent_intervals_cover_about_ninety_percent_on_every_table(measured):
    for table in measured:
        coverage = np.mean([calibration.coverage(table, seed) for seed in range(10)])
        assert 0.85 <= coverage <= 0.95, table.name


def test_a_slipped_decimal_point_is_flagged_and_leaves_the_next_batch_its_value(measured):
    reactions = [table for table in measured if table.categorical]
    runs = np.array([calibration.slip(t, seed) for t in reactions for seed in range(10)])
    flagged, clean, slipped = runs.mean(axis=0)
    assert flagged == 1
    assert slipped >= 0.95 * clean
