"""What Neon Knights saves, links and exports."""

from dataclasses import dataclass, replace
from typing import Annotated

from tableside.formats.links import LinkFormat
from tableside.formats.migrations.neon_knights import adventure_2, evening_2, knight_2, shelf_2
from tableside.formats.party_file import COLUMNS, read_sheet, row_name
from tableside.formats.saves import SaveFormat, with_others
from tableside.formats.sheets import write_rows
from tableside.games.common.ids import Id
from tableside.games.neon_knights import sample
from tableside.games.neon_knights.challenge import Adventure, Challenge
from tableside.games.neon_knights.evening import Evening
from tableside.games.neon_knights.knight import Knight, Party
from tableside.limits import Within


@dataclass(frozen=True)
class Shelf:
    adventures: Annotated[tuple[Adventure, ...], Within(0, 50)] = (sample.ADVENTURE,)
    draft: Challenge = Challenge(Id("draft"))  # What the builder holds. It gets its own id when it is saved.


EVENING = SaveFormat("neon-knights", Evening, "The Neon Knights party", migrations=(evening_2,))
SHELF = SaveFormat(
    "adventures",
    Shelf,
    "Neon Knights adventures",
    merge=lambda a, b: replace(a, adventures=with_others(a.adventures, b.adventures)),
    migrations=(shelf_2,),
)
KNIGHT_LINK = LinkFormat("neon-knights/k", Knight, migrations=(knight_2,))
ADVENTURE_LINK = LinkFormat("neon-knights/a", Adventure, migrations=(adventure_2,))

SAVES = EVENING, SHELF
LINKS = KNIGHT_LINK, ADVENTURE_LINK


def read_party(source: bytes | str) -> Party:
    return read_sheet(source).party


def write_party(party: Party) -> str:
    rows: list[list[str | int]] = [
        [row_name(knight), *knight.points, knight.concept, "yes" * knight.absent] for knight in party
    ]
    return write_rows([(*COLUMNS, "concept", "absent"), *rows])
