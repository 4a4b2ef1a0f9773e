"""From a path to bytes, and from bytes to text."""

import codecs
import gzip
import io
import re
import zlib
from pathlib import Path

from askew.errors import LimitError, SheetError
from askew.sheets.cells import MOST_BYTES
from askew.sheets.wording import did_you_mean, quoted

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
# What spreadsheets save in, outside Unicode and Western Europe.
_CODE_PAGES = ["cp1250", "cp1251", "cp1253", "cp1255", "cp1256", "cp932", "gbk", "cp949", "cp950"]
_BINARY = re.compile(r"[\x01-\x08\x0e-\x19\x1c-\x1e]")
_FENCE = re.compile(r"^(?:```|~~~)[\w-]*[ \t]*(?=\r|$)", re.MULTILINE)


def read_bytes(path: Path, most: int = MOST_BYTES) -> bytes:
    """A file's content, unpacked if it is gzipped."""
    try:
        with path.open("rb") as file:
            data = b"" if (large := path.stat().st_size > most) else _up_to(file, most)
    except FileNotFoundError:
        near = (other.name for other in path.parent.glob("*"))
        hint = did_you_mean(path.name, near) or " Check its name and folder."
        raise SheetError(f"There is no file {path}.{hint}") from None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", error)
        raise SheetError(f"Cannot read {path}: {cause}. Give a file that you can open.") from None
    if data.startswith(b"\x1f\x8b"):
        try:
            data = _up_to(gzip.GzipFile(fileobj=io.BytesIO(data)), most)
        except (OSError, EOFError, zlib.error) as error:
            raise SheetError(f"{path.name} is damaged ({error}). Copy it again.") from None
    if large or len(data) > most:
        raise LimitError(f"{path.name} is over the limit of {most >> 20:,} MB. Split it up.")
    return data


def _up_to(file: io.BufferedIOBase, most: int) -> bytes:
    content = io.BytesIO()
    while content.tell() <= most and (block := file.read(1 << 22)):
        content.write(block)
    return content.getvalue()


def decode(data: bytes, name: str, encoding: str | None, warnings: list[str]) -> str:
    """The text, without byte-order marks, padding, or the code fence of a pasted table."""
    if data.startswith(b"SQLite format 3\0"):
        raise SheetError(
            f"{name} is a database, not a sheet. If it is a study, give it to askew ask, tell or "
            "status, or export it with askew status --out."
        )
    try:
        text = data.decode(encoding or _unicode_form(data))
    except LookupError:
        raise SheetError(f"--encoding {encoding} is unknown. Try utf-8 or cp1252.") from None
    except ValueError as error:
        if encoding or _unicode_form(data) != "utf-8":
            raise SheetError(
                f"{name} cannot be decoded ({error}). Save it as UTF-8, or give its --encoding."
            ) from None
        text = _from_code_page(data, name, warnings)
    head = text[:4096]
    if len(_BINARY.findall(head)) > 0.02 * len(head) or head.startswith("%PDF"):
        raise SheetError(f"{name} is not a table. Save it as CSV, xlsx, ods or Parquet.")
    text = text.replace("\0", "").replace("\ufeff", "").rstrip("\x1a")
    return _FENCE.sub("", text) if "```" in head or "~~~" in head else text


def _unicode_form(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    even, odd = data[0:2000:2], data[1:2000:2]
    for high, low, encoding in ((odd, even, "utf-16-le"), (even, odd, "utf-16-be")):
        if high.count(0) > len(high) / 2 and low.count(0) < len(low) / 10:
            return encoding
    return "utf-8"


def _from_code_page(data: bytes, name: str, warnings: list[str]) -> str:
    """A guess, which is shown to the user: no file says which code page it is in."""
    foreign = [line for line in data.splitlines() if not line.isascii()][:200]
    sample, guesses = b"\n".join(foreign), ["cp1252", "mac_roman"]
    if any(_is_utf8(line) for line in foreign) and re.search(rb"[\xc2\xc3][\xa0-\xbf]", sample):
        raise SheetError(
            f"{name} mixes UTF-8 with another encoding, so equal labels would not match. Retype "
            "the garbled cells and save it as UTF-8, or give its --encoding."
        )
    # Western text has a lone accent here and there, which is too little for statistics.
    if re.search(rb"[\x80-\xff]{3}|[\x81-\x84][\x40-\x7e][\x81-\x9f]", sample):
        from charset_normalizer import from_bytes

        guesses[:0] = [match.encoding for match in from_bytes(sample, cp_isolation=_CODE_PAGES)]
    encoding = next(guess for guess in guesses if _decodes(data, guess))
    text = data.decode(encoding)
    at = next((i for i, letter in enumerate(text) if not letter.isascii()), 0)
    warnings.append(
        f"{name} is not UTF-8, and was read as {encoding}. If "
        f"{quoted(text[max(at - 10, 0) : at + 15])} looks wrong, give its --encoding."
    )
    return text


def _is_utf8(data: bytes) -> bool:
    return _decodes(data, "utf-8")


def _decodes(data: bytes, encoding: str) -> bool:
    try:
        data.decode(encoding)
    except UnicodeDecodeError:
        return False
    return True
