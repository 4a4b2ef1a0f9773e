"""What the model sees of a molecule: three kinds of counted fragments, and a few descriptors.

Of a few reagents it sees only how alike their SMILES are.
"""

import hashlib
from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from askew import extras
from askew.arrays import Floats, Ints
from askew.kernels import Tanimoto
from askew.tables.smiles import look_like_smiles, parse_smiles

_FOLDED = 1_024
_ROLES = 6
_FARTHEST = 15
_ROLE_PAIRS = _ROLES * (_ROLES + 1) // 2 * (_FARTHEST + 1)
BLOCKS = (slice(0, _FOLDED), slice(_FOLDED, 2 * _FOLDED), slice(2 * _FOLDED, None))
# A count c is kept as the byte 6·√c. Sums of products of bytes are exact in single precision, so
# a score does not depend on how the pool was cut into chunks.
_STEPS_PER_ROOT = 6
_DESCRIPTORS = 11
IDENTITY = "S32"
_MOST_LEVELS = 500
_LONGEST_PIECE = 3
# What is left to each level alone, however alike two labels are.
_OWN_SHARE = 0.05


class Features(NamedTuple):
    """One row for each SMILES given.

    An identity is a hash of the canonical SMILES, so that caches hold no structures. That of an
    unreadable one is empty.
    """

    identities: Any
    counts: Ints
    descriptors: Floats

    @classmethod
    def blank(cls, rows: int) -> "Features":
        counts = np.zeros((rows, 2 * _FOLDED + _ROLE_PAIRS), np.uint8)
        return cls(np.zeros(rows, IDENTITY), counts, np.zeros((rows, _DESCRIPTORS)))

    def at(self, rows: Ints | slice) -> "Features":
        return Features._make(part[rows] for part in self)

    def put(self, rows: Ints, others: "Features") -> None:
        for ours, theirs in zip(self, others, strict=True):
            ours[rows] = theirs


def featurise(smiles: Sequence[str]) -> Features:
    chem = extras.require("rdkit.Chem", "chem", "A column of molecules")
    from rdkit import rdBase
    from rdkit.Chem import rdFingerprintGenerator as generators

    circles = generators.GetMorganGenerator(radius=2, fpSize=_FOLDED)
    pairs = generators.GetAtomPairGenerator(fpSize=_FOLDED)
    counters: list[Callable[[Any], Any]] = [
        circles.GetCountFingerprintAsNumPy,
        pairs.GetCountFingerprintAsNumPy,
        lambda molecule: _role_pairs(molecule, chem.GetDistanceMatrix(molecule)),
    ]
    identities, roots, descriptors = Features.blank(len(smiles))
    counts = np.zeros(roots.shape, np.float32)
    with rdBase.BlockLogs():
        for i, text in enumerate(smiles):
            if molecule := parse_smiles(text):
                digest = hashlib.blake2b(_canonical(molecule).encode(), digest_size=16)
                identities[i], descriptors[i] = digest.hexdigest(), _describe(molecule)
                for block, counter in zip(BLOCKS, counters, strict=True):
                    counts[i, block] = counter(molecule)
    roots[:] = np.minimum(np.rint(_STEPS_PER_ROOT * np.sqrt(counts)), 255)
    return Features(identities, roots, descriptors)


def _canonical(molecule: Any) -> str:
    """With its stereo groups, so that a racemate is not its enantiomer. Absolute is the default."""
    from rdkit import Chem

    absolute = Chem.StereoGroupType.STEREO_ABSOLUTE
    if not (groups := [g for g in molecule.GetStereoGroups() if g.GetGroupType() != absolute]):
        return str(Chem.MolToSmiles(molecule))
    molecule = Chem.RWMol(molecule)
    members = [(g.GetGroupType(), [atom.GetIdx() for atom in g.GetAtoms()]) for g in groups]
    molecule.SetStereoGroups([Chem.CreateStereoGroup(kind, molecule, at) for kind, at in members])
    fields = Chem.CXSmilesFields.CX_ENHANCEDSTEREO
    return str(Chem.MolToCXSmiles(molecule, Chem.SmilesWriteParams(), fields))


def _role(atom: Any) -> int:
    """Donor, acceptor, other heteroatom, and aromatic, ring or chain carbon."""
    element = atom.GetAtomicNum()
    if element == 6:
        return 3 if atom.GetIsAromatic() else 4 if atom.IsInRing() else 5
    return 2 if element not in (7, 8) else 0 if atom.GetTotalNumHs() else 1


def _role_pairs(molecule: Any, bonds_apart: Floats) -> Ints:
    """Pairs of atoms by role and distance. Coarser than atom pairs, so learned sooner."""
    atoms = map(molecule.GetAtomWithIdx, range(molecule.GetNumAtoms()))
    roles = np.array([_role(atom) for atom in atoms])
    low, high = np.minimum.outer(roles, roles), np.maximum.outer(roles, roles)
    cells = (high * (high + 1) // 2 + low) * (_FARTHEST + 1) + np.minimum(bonds_apart, _FARTHEST)
    return np.bincount(cells.astype(int).ravel(), minlength=_ROLE_PAIRS)


def _describe(molecule: Any) -> list[float]:
    from rdkit.Chem import rdMolDescriptors as calculate

    return [
        molecule.GetNumHeavyAtoms(),
        *calculate.CalcCrippenDescriptors(molecule),
        calculate.CalcTPSA(molecule),
        calculate.CalcNumHBD(molecule),
        calculate.CalcNumLipinskiHBA(molecule),
        calculate.CalcNumRotatableBonds(molecule),
        calculate.CalcNumRings(molecule),
        calculate.CalcNumAromaticRings(molecule),
        calculate.CalcFractionCSP3(molecule),
        calculate.CalcNumHeteroatoms(molecule),
    ]


@lru_cache(maxsize=64)
def likeness(levels: tuple[Hashable, ...]) -> Floats | None:
    """For reagents written as SMILES, a correlation matrix from the runs of characters they share.

    It needs no chemistry toolkit, so the suggestions do not depend on what is installed.
    """
    # A reagent that is not used is like no other.
    texts = [(level or "").strip() for level in levels if isinstance(level, str | None)]
    named = [level for level in levels if level is not None]
    if not 3 <= len(texts) == len(levels) <= _MOST_LEVELS or not look_like_smiles(named):
        return None
    pieces = [
        Counter(
            text[i : i + n] for n in range(1, _LONGEST_PIECE + 1) for i in range(len(text) - n + 1)
        )
        for text in texts
    ]
    seen = sorted(set().union(*pieces))
    roots = np.sqrt([[counts[piece] for piece in seen] for counts in pieces])
    return (1 - _OWN_SHARE) * Tanimoto().matrix(roots, roots) + _OWN_SHARE * np.eye(len(texts))
