"""An undo step: how to put back every text that one tap changed."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache

from tableside.formats.roll import History, in_order
from tableside.storage.texts import checksum

_checksum = lru_cache(maxsize=8)(checksum)


@dataclass(frozen=True)
class Splice:
    """Part of a text to replace. A missing text is an empty one."""

    key: str
    check: int  # Of the whole text. Any other has been changed since, and must be left alone.
    start: int
    end: int
    text: str

    def fits(self, now: str) -> bool:
        return _checksum(now) == self.check

    def applied(self, now: str) -> str:
        return now[: self.start] + self.text + now[self.end :]


def _shared(most: int, same: Callable[[int, int], bool]) -> int:
    """How far two texts agree. Each step compares half as much as the last, as a save can be megabytes."""
    low, high = 0, most
    while low < high:
        middle = (low + high + 1) // 2
        low, high = (middle, high) if same(low, middle) else (low, middle - 1)
    return low


def splice(key: str, now: str, wanted: str) -> Splice:
    most, ends = min(len(now), len(wanted)), (len(now), len(wanted))
    start = _shared(most, lambda low, high: now[low:high] == wanted[low:high])
    tail = _shared(
        most - start,
        lambda low, high: now[ends[0] - high : ends[0] - low] == wanted[ends[1] - high : ends[1] - low],
    )
    return Splice(key, _checksum(now), start, len(now) - tail, wanted[start : len(wanted) - tail])


@dataclass(frozen=True)
class Entries:
    """The rolls that a tap pushed out of the history, and those that it added.

    Every game adds to the history, so a splice would stop fitting after a roll in any other.
    """

    lost: tuple[str, ...]
    gained: tuple[str, ...]

    def undone(self, history: History) -> History:
        return in_order(self.lost + _less(history.entries[::-1], self.gained)[::-1])

    def redone(self, history: History) -> History:
        return in_order(_less(history.entries, self.lost) + self.gained)


def _less(entries: tuple[str, ...], gone: tuple[str, ...]) -> tuple[str, ...]:
    kept = list(entries)
    for entry in gone:
        if entry in kept:
            kept.remove(entry)
    return tuple(kept)


def entries(before: History, after: History) -> Entries:
    old, new = before.entries, after.entries
    cut = next(cut for cut in range(len(old) + 1) if old[cut:] == new[: len(old) - cut])
    lost, gained = old[:cut], new[len(old) - cut :]
    # A huge roll may have left from the middle, and a restore adds there.
    return Entries(_less(lost, gained), _less(gained, lost))


@dataclass(frozen=True)
class Step:
    name: str
    routes: tuple[str, str]  # Where the tap was made, and where it led.
    splices: tuple[Splice, ...]
    rolls: Entries | None = None
