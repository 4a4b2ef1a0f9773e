"""Telling a column of molecules from a column of labels, without RDKit."""

import re
from collections.abc import Sequence
from statistics import median
from typing import Any

_SMILES = re.compile(r"(?:\[[^\[\]\s]+\]|Br|Cl|[BCNOPSFIbcnops]|[-=#$:/\\.()%*@+\d])+")
_SAMPLE = 2000
# A few reagents, each used many times, are better learned as plain labels.
_FEWEST_MOLECULES = 50


def are_molecules(labels: Sequence[Any], rows: int | None = None) -> bool:
    """Whether these distinct labels are SMILES, and varied enough to be compared by structure.

    Given `rows`, the length of their column, a short list counts too if few labels are repeated.
    """
    few = len(labels) < _FEWEST_MOLECULES
    if few and (rows is None or len(labels) < 8 or 2 * len(labels) <= rows):
        return False
    sample = [str(label).strip() for label in labels[:: max(1, len(labels) // _SAMPLE)]]
    like = [text for text in sample if _SMILES.fullmatch(text) and re.search("[Cc]", text)]
    # Wells and ids, such as C12 and CP-000123, fit the grammar too, but have few atoms.
    atoms = [sum(map(str.isalpha, text)) for text in like]
    return len(like) >= 0.8 * len(sample) and median(atoms) >= 4
