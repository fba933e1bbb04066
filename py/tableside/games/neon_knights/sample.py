"""A party and an adventure of our own, so that a first visit has something to run.

The ids are those that a version 1 save of them is given, so that a backup or a link of one is known.
"""

from tableside.games.common.ids import Id
from tableside.games.neon_knights.cast import CAST
from tableside.games.neon_knights.challenge import Adventure, Challenge
from tableside.games.neon_knights.codes import read_code
from tableside.games.neon_knights.knight import Knight

_POINTS = {
    "d42177cd9": (4, 1, 1, 0, 2, 2),
    "db0734f02": (1, 4, 2, 0, 1, 2),
    "da6634859": (0, 2, 4, 1, 3, 0),
    "d5f7a7a49": (0, 1, 2, 4, 1, 2),
    "ddbc507e5": (1, 1, 1, 1, 2, 4),
    "d50e3d491": (3, 0, 2, 3, 1, 1),
    "d80bb1046": (1, 2, 1, 1, 4, 1),
}
PARTY = tuple(
    Knight(Id(id), *CAST[at], points, portrait=at + 1) for at, (id, points) in enumerate(_POINTS.items())
)

ADVENTURE = Adventure(
    Id("d47cf3cdf"),
    "The Last Tram",
    "A sample by Tableside. Someone has stolen the city’s sunrise and put it on the night tram.",
    (
        Challenge(
            Id("d1c608341"),
            "The turnstiles",
            "The station is shut, the guard is bored, and the tram leaves in a minute.",
            "If they fall short, they board with the alarm ringing.",
            read_code("3PPMS"),
        ),
        Challenge(
            Id("dad530978"),
            "The dining car",
            "Every passenger wears the same mask. One of them holds the key.",
            "The waiter has it. If they fall short, he slips away to warn the driver.",
            read_code("4MMSSS"),
        ),
        Challenge(
            Id("d37744b35"),
            "The runaway engine",
            "The sunrise is burning in the firebox, and the line ends at the sea.",
            "Each round, describe the sea a little nearer.",
            read_code("12PPPPMMMMSS"),
            tough=True,
        ),
    ),
)
