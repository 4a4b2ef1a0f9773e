"""Optional dependencies, imported when they are first used."""

import importlib
from types import ModuleType

from askew.errors import MissingExtraError


def require(module: str, extra: str, purpose: str) -> ModuleType:
    """Import `module`, or say which extra brings it. `purpose` starts the sentence."""
    try:
        return importlib.import_module(module)
    except ImportError as error:
        raise MissingExtraError(
            f"{purpose} needs {module.partition('.')[0]}, which cannot be imported ({error}). "
            f'In the askew checkout, run: pip install ".[{extra}]"'
        ) from error
