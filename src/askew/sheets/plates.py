"""Where on a plate each run of a batch goes."""

from string import ascii_uppercase

from askew import checks
from askew.errors import SettingError

PLATE_COLUMNS = {24: 6, 96: 12, 384: 24}


def wells(n: int, plate: int = 96) -> list[str]:
    """The first `n` wells of a plate of 24, 96 or 384, row by row: A1, A2 and so on."""
    width = PLATE_COLUMNS[checks.one_of("`plate`", plate, PLATE_COLUMNS)]
    if checks.whole("`n`", n) > plate:
        raise SettingError(
            f"{n:,} runs do not fit a plate of {plate} wells. Lower `n`, and ask for one plate at "
            "a time."
        )
    return [f"{ascii_uppercase[i // width]}{i % width + 1}" for i in range(n)]
