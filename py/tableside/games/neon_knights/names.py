"""Names are for people. Two knights may share one, so they are matched only for what arrives from outside."""

import unicodedata
from collections.abc import Iterable
from itertools import chain, count

from tableside.games.neon_knights.knight import Party
from tableside.limits import NAME_LENGTH


def as_read(name: str) -> str:
    """The same for names that read alike."""
    return unicodedata.normalize("NFC", " ".join(name.split())).casefold()


def namesakes(party: Party, name: str) -> Party:
    return tuple(each for each in party if as_read(each.name) == as_read(name))


def told_apart(name: str, taken: Iterable[str]) -> str:
    """The name if it is free, or else such as "Sam (2)"."""
    used = set(map(as_read, taken))
    numbered = (name[: NAME_LENGTH - len(end)] + end for end in (f" ({number})" for number in count(2)))
    return next(each for each in chain([name], numbered) if as_read(each) not in used)


def made_up_name(party: Party) -> str:
    numbered = (f"Knight {number}" for number in count(len(party) + 1))
    return next(name for name in numbered if not namesakes(party, name))
