"""A user's table and a study, and the workflows on them. They return data and print nothing.

| The record is | Start with | Then |
|---|---|---|
| A sheet | `recall`, `study_from_sheet` | `suggest`, `check`, `predict` |
| A sheet that a page edits | `WorkingCopy` | `with_entries`, `with_next_batch`, the forms |
| A stored study | `init` | `ask`, `tell`, `tell_one`, `status`, `update` |
"""

from askew.sheets.batches import USUAL_BATCH, BatchOptions
from askew.sheets.campaign import Runs, Status, Update, ask, init, status, update
from askew.sheets.checking import Checked, Review, check
from askew.sheets.forms import (
    ColumnView,
    FactorForm,
    OutcomeForm,
    columns_of,
    factors_toml,
    likely_outcomes,
    read_factors,
    shown,
    with_outcomes,
    with_role,
)
from askew.sheets.goals import Goals, parse_goal
from askew.sheets.loading import SheetStudy, study_from_sheet
from askew.sheets.marking import Mark, marks_on
from askew.sheets.plates import PLATE_COLUMNS, wells
from askew.sheets.predicting import Predictions, predict
from askew.sheets.reconciling import Rules, Tally
from askew.sheets.related_sheets import learn_from_sheets
from askew.sheets.remembering import recall
from askew.sheets.responses import Response, Responses, Sweep, never_tried
from askew.sheets.results import measured_by
from askew.sheets.suggesting import Suggestions, suggest
from askew.sheets.telling import tell, tell_one
from askew.sheets.working_copy import (
    Change,
    Entries,
    WorkingCopy,
    files_of,
    first_lines,
    relocated,
    rows_with,
    sifted,
)
from askew.spaces.space_file import is_space_file
from askew.tables import Table
from askew.tables.amending import SHEET_SUFFIXES
from askew.tables.overwriting import (
    SIGNATURE,
    check_same_kind,
    check_signed,
    check_writable,
    replacing,
)
from askew.tables.reading import damage_reported, read_bytes, reading_once
from askew.tables.writing import csv_text, write_table

__all__ = [
    "PLATE_COLUMNS",
    "SHEET_SUFFIXES",
    "SIGNATURE",
    "USUAL_BATCH",
    "BatchOptions",
    "Change",
    "Checked",
    "ColumnView",
    "Entries",
    "FactorForm",
    "Goals",
    "Mark",
    "OutcomeForm",
    "Predictions",
    "Response",
    "Responses",
    "Review",
    "Rules",
    "Runs",
    "SheetStudy",
    "Status",
    "Suggestions",
    "Sweep",
    "Table",
    "Tally",
    "Update",
    "WorkingCopy",
    "ask",
    "check",
    "check_same_kind",
    "check_signed",
    "check_writable",
    "columns_of",
    "csv_text",
    "damage_reported",
    "factors_toml",
    "files_of",
    "first_lines",
    "init",
    "is_space_file",
    "learn_from_sheets",
    "likely_outcomes",
    "marks_on",
    "measured_by",
    "never_tried",
    "parse_goal",
    "predict",
    "read_bytes",
    "read_factors",
    "reading_once",
    "recall",
    "relocated",
    "replacing",
    "rows_with",
    "shown",
    "sifted",
    "status",
    "study_from_sheet",
    "suggest",
    "tell",
    "tell_one",
    "update",
    "wells",
    "with_outcomes",
    "with_role",
    "write_table",
]
