"""Users' files: reading them as they really arrive, and writing sheets that can come back."""

from askew.tables.candidates import CandidateTable, read_candidates
from askew.tables.outcomes import Outcomes, read_outcomes
from askew.tables.reader import read_table
from askew.tables.replacement import replacing
from askew.tables.table import Table
from askew.tables.writer import csv_text, write_table

__all__ = [
    "CandidateTable",
    "Outcomes",
    "Table",
    "csv_text",
    "read_candidates",
    "read_outcomes",
    "read_table",
    "replacing",
    "write_table",
]
