"""Knights between the GM's phone and the players': one link for the table, and a code to read out."""

import re
from dataclasses import dataclass
from typing import Annotated

from tableside.formats import codec
from tableside.formats.links import LinkFormat
from tableside.games.common.ids import Id, derived_id
from tableside.games.neon_knights.cast import CAST
from tableside.games.neon_knights.knight import (
    MAX_ENERGY,
    MAX_PARTY,
    MAX_POINTS,
    Knight,
    Party,
    Portrait,
    Rules,
)
from tableside.limits import Line, Name, Refusal, Within

EASY_TO_SCAN = 600  # Characters of a link. With the site's address, a QR code of 85 squares a side.

# The name; the six points, as the digits of a number; the portrait; and the Energy lost.
_Seat = tuple[Name, Annotated[int, Within(0, 444_444)], Portrait, Annotated[int, Within(0, MAX_ENERGY)]]
_OURS = {each.name: each.concept for each in CAST}
_CODE = re.compile(r"(.*?)[ ,:]*(?<![0-9])([0-9]{6})(?:\s*[-\u2013 ]\s*([0-9]{1,3}))?\W*")


@dataclass(frozen=True)
class Table:
    """As few bytes as will do, since each makes the QR code finer."""

    rules: Rules = Rules()
    seats: Annotated[tuple[_Seat, ...], Within(0, MAX_PARTY)] = ()
    concepts: Annotated[tuple[Line, ...], Within(0, MAX_PARTY)] = ()


def _digits(knight: Knight) -> str:
    return "".join(map(str, knight.points))


def _points(digits: str) -> tuple[int, ...]:
    if max(points := tuple(map(int, digits))) > MAX_POINTS:
        raise Refusal(f"Each of a knight’s six digits is 0 to {MAX_POINTS}, but these are {digits}.")
    return points


def _seat_ids(names: list[str]) -> list[Id]:
    """They come from names, so a player who scans again next week finds the knight that they have."""
    return [derived_id("seat", ascii(name), names[: at + 1].count(name)) for at, name in enumerate(names)]


def in_seat(party: Party, seat: Id) -> Knight | None:
    """The GM's knight that a player picked from the table's link, whatever they have called it since."""
    return dict(zip(_seat_ids([each.name for each in party]), party, strict=True)).get(seat)


def knights_at(table: Table) -> Party:
    seat_ids, party = _seat_ids([name for name, *_ in table.seats]), []
    for at, (name, digits, portrait, lost) in enumerate(table.seats):
        id, concept = seat_ids[at], "".join(table.concepts[at : at + 1])
        party.append(
            Knight(id, name, concept or _OURS.get(name, ""), _points(f"{digits:06}"), lost, portrait=portrait)
        )
    return tuple(party)


TABLE_LINK = LinkFormat("neon-knights/t", Table, verify=knights_at)


def table_link(party: Party, rules: Rules) -> str:
    """Concepts come too, if there is room. Those of our own cast are known by name."""
    seats = tuple((each.name, int(_digits(each)), each.portrait, each.lost) for each in party)
    concepts = tuple("" if each.concept == _OURS.get(each.name) else each.concept for each in party)
    whole = TABLE_LINK.link(Table(rules, seats, concepts if any(concepts) else ()))
    return whole if len(whole) <= EASY_TO_SCAN else TABLE_LINK.link(Table(rules, seats))


def knight_code(knight: Knight) -> str:
    return f"{knight.name.strip()} {_digits(knight)}-{knight.portrait}".strip()


def read_knight_code(text: str, id: Id) -> Knight:
    found = _CODE.fullmatch(" ".join(text.split())) if len(text) <= 200 else None
    if not found:
        raise Refusal(
            "That is not a knight’s link or code. A code is a name and six digits, as in Ada 411022-7."
        )
    knight = Knight(id, found[1], points=_points(found[2]), portrait=int(found[3] or 0))
    codec.check_limits(knight)
    return knight
