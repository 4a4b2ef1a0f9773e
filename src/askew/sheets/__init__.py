"""Users' files: reading them as they really arrive, and writing sheets that can come back."""

from askew.sheets.candidates import Candidates, read_candidates
from askew.sheets.outcomes import Outcomes, read_outcomes
from askew.sheets.reading import read_table
from askew.sheets.table import Table
from askew.sheets.writing import csv_text, replacing, write_table

__all__ = [
    "Candidates",
    "Outcomes",
    "Table",
    "csv_text",
    "read_candidates",
    "read_outcomes",
    "read_table",
    "replacing",
    "write_table",
]
