"""Many short texts side by side in one array, handled with no Python object for each."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from askew.arrays import Bools, Ints

Objects = NDArray[np.object_]
Words = NDArray[np.uint64]

WIDEST = 128
# UTF-8 never uses this byte. It starts the number of a text that is too long for the array.
_LONG = 0xFF
_SCRAMBLE = np.uint64(0x9E3779B97F4A7C15)


@dataclass(frozen=True, eq=False)
class Packed:
    """Indexed like an array of text. Each row of `words` is UTF-8, padded with NULs.

    The rows are as wide as nearly all the texts need. A title or a rare note is kept in `long`.
    """

    words: Words
    long: tuple[str, ...] = ()

    @classmethod
    def cut(cls, data: bytes, starts: Ints, sizes: Ints) -> "Packed":
        """From places in `data`, which must go on for `WIDEST` bytes after the last."""
        width = 8
        while width < WIDEST and 100 * np.count_nonzero(sizes > width) > len(sizes):
            width += 8
        windows = np.ndarray(len(data) - width + 1, f"V{width}", data, strides=(1,))
        words = windows[starts].view("<u8").reshape(-1, width // 8)
        words &= _masks(width).take(sizes, axis=0, mode="clip")
        at = np.flatnonzero(sizes > width)
        places = zip(starts[at].tolist(), sizes[at].tolist(), strict=True)
        return cls(words).replaced(at, [data[i : i + n].decode() for i, n in places])

    @classmethod
    def of(cls, texts: Iterable[str]) -> "Packed":
        """For texts that are all short."""
        encoded = np.array([text.encode() for text in texts], "S")
        size = encoded.itemsize // 8 + 1
        return cls(encoded.astype(f"S{8 * size}").view("<u8").reshape(-1, size))

    def __len__(self) -> int:
        return len(self.words)

    def __iter__(self) -> Iterator[str]:
        return iter(self.texts)

    def __getitem__(self, index: Any) -> Any:
        if not isinstance(index, int | np.integer):
            return Packed(self.words[index], self.long).texts
        text = self._bytes.item(index)
        is_long = text and text[0] == _LONG
        return self.long[int.from_bytes(text[1:], "little")] if is_long else text.decode()

    def take(self, places: Ints) -> "Packed":
        return Packed(self.words.take(places, axis=0), self.long)

    @cached_property
    def texts(self) -> Objects:
        long = np.flatnonzero(self.is_long).tolist() if self.long else []
        lines = np.full((len(self), self._bytes.itemsize + 1), _LONG, np.uint8)
        lines[:, :-1], lines[long, :-1] = self.letters, 0
        joined = lines.tobytes().translate(bytes.maketrans(bytes([_LONG]), b"\0"), b"\0")
        texts = np.fromiter(joined.decode().split("\0"), object, len(self))
        texts[long] = [self[i] for i in long]
        return texts

    @property
    def letters(self) -> NDArray[np.uint8]:
        return self.words.view(np.uint8)

    @property
    def is_long(self) -> Bools:
        return np.asarray(self.letters[:, 0] == _LONG)

    def replaced(self, at: Ints, texts: list[str]) -> "Packed":
        if not texts:
            return self
        numbers = {text: number for number, text in enumerate(self.long)}

        def packed(text: str) -> bytes:
            if len(encoded := text.encode()) <= self._bytes.itemsize:
                return encoded
            return (numbers.setdefault(text, len(numbers)) << 8 | _LONG).to_bytes(8, "little")

        changed = Packed(self.words.copy())
        changed._bytes[at] = list(map(packed, texts))
        return Packed(changed.words, tuple(numbers))

    def stripped(self) -> "Packed":
        """Without ASCII white space at either end, but for those that are long."""
        bare, short = Packed(self.words.copy(), self.long), ~self.is_long
        bare._bytes[short] = np.char.strip(self._bytes[short])
        return bare

    def digits(self) -> Words:
        """The digits of each text, run together as a whole number. It is right for up to 19."""
        numbers: NDArray[Any] = self.letters.ravel() - np.uint8(ord("0"))
        numbers *= (is_digit := numbers < 10)
        scales: NDArray[Any] = is_digit * np.uint8(9) + np.uint8(1)
        # Neighbours join in pairs, until each word has one number and a power of ten.
        for wider in (np.uint8, np.uint16, np.uint32):
            right = scales[1::2].astype(wider)
            numbers, scales = numbers[::2] * right + numbers[1::2], scales[::2] * right
        whole, size = np.zeros(len(self), np.uint64), self.words.shape[1]
        for j in range(size):
            whole = whole * scales[j::size] + numbers[j::size]
        return whole

    def shaped(self) -> "Packed":
        """With a 1 for each digit but a leading 0, except in those that are long."""
        letters, width = self.letters.ravel(), self._bytes.itemsize
        digits, zeros = letters - np.uint8(ord("0")) < 10, letters == ord("0")
        later = np.empty_like(digits)
        later[1:], later[::width] = digits[:-1], False
        words = (letters + (digits & (later | ~zeros)) * (ord("1") - letters)).view("<u8")
        words = words.reshape(self.words.shape)
        if self.long:
            words[self.is_long] = self.words[self.is_long]
        return Packed(words, self.long)

    def factorized(self) -> tuple[Ints, "Packed"]:
        """A number for each text, in order of appearance, and the distinct texts."""
        digests = np.zeros(len(self), np.uint64)
        for word in self.words.T:
            digests ^= word
            digests *= _SCRAMBLE
            digests ^= digests >> np.uint64(32)
        codes, distinct = self._grouped_by(digests)
        # The digest of one word can be undone, but those of several may collide.
        merged = self.words.shape[1] > 1 and len(distinct) < len(self)
        if merged and (distinct.take(codes).words != self.words).any():
            return self._grouped_by(self.texts)
        return codes, distinct

    def _grouped_by(self, keys: NDArray[Any]) -> tuple[Ints, "Packed"]:
        codes, distinct = pd.factorize(keys)
        places = np.empty(len(distinct), np.intp)
        places[codes] = np.arange(len(keys))
        return codes.astype(np.int32), self.take(places)

    @cached_property
    def _bytes(self) -> NDArray[np.bytes_]:
        return self.words.view(f"S{8 * self.words.shape[1]}")[:, 0]


@cache
def _masks(width: int) -> Words:
    """Row n keeps the first n bytes."""
    return (np.tri(width + 1, width, -1, np.uint8) * np.uint8(0xFF)).view("<u8")
