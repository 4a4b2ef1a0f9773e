"""A user's table and a study, and the workflows on them. They return data and print nothing.

| The record is | Start with | Then |
|---|---|---|
| A sheet | `recorded_spec`, `CampaignSpec.edited`, `load` | `suggest`, `check`, `predict` |
| A sheet that a page edits | `WorkingCopy` | `with_entries`, `with_next_batch`, the forms |
| A stored study | `init` | `ask`, `tell`, `tell_one`, `status`, `update` |
"""

# The names below are imported only to be offered to the layers above.
# mypy: implicit-reexport
# ruff: noqa: F401

from askew.sheets.factor_edits import changes_to, factors_of, renamed_ranges, with_factors
from askew.sheets.forms import (
    ColumnView,
    FactorForm,
    OutcomeForm,
    columns_of,
    forms_of,
    likely_outcomes,
    ranges_of,
    shown,
    with_role,
)
from askew.sheets.goals import Goals, outcome_of, parse_goal, scale_of, typed_number
from askew.sheets.marks import Mark, marks_on
from askew.sheets.merging import Choice, Conflict, Merge
from askew.sheets.overview import (
    assumptions,
    column_notes,
    description,
    overview,
    write_description,
)
from askew.sheets.plates import PLATE_COLUMNS, wells
from askew.sheets.predictions import Predictions, predict
from askew.sheets.record import recorded_spec
from askew.sheets.recorder import Rules, Tally
from askew.sheets.related_sheets import learn_from_sheets
from askew.sheets.responses import Response, Responses, Sweep, never_tried, region
from askew.sheets.result_sheets import tell, tell_one
from askew.sheets.results import measured_by
from askew.sheets.review import Checked, Review, check
from askew.sheets.runs import Runs
from askew.sheets.sheet_study import SheetStudy, load
from askew.sheets.spec import Batch, CampaignSpec, Reading, is_description, stated_in, with_flags
from askew.sheets.spec_formats import from_document, to_document
from askew.sheets.stored_study import StudyStatus, ask, init, status, update
from askew.sheets.suggestions import suggest
from askew.sheets.ways import spending_in_words
from askew.sheets.working_copy import Entries, WorkingCopy, first_lines, load_with, rows_with
from askew.spaces.ranges import Ranges
from askew.tables import Table
from askew.tables.amendments import SHEET_SUFFIXES
from askew.tables.reader import damage_reported, read_bytes, reading_once
from askew.tables.replacement import (
    SIGNATURE,
    TABLE_SUFFIXES,
    check_same_kind,
    check_signed,
    check_writable,
    replacing,
)
from askew.tables.writer import csv_text, write_table
