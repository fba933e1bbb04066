"""A new traveller. The rolls for their kit are Cairn's; names and backgrounds are ours."""

from dataclasses import replace

from tableside.dice import Source
from tableside.games.common.adventurer.chances import System
from tableside.games.common.adventurer.events import Equipped
from tableside.games.common.adventurer.rules import fresh, holding, roll_up
from tableside.games.common.adventurer.state import SLOTS, Adventurer, Band, Item
from tableside.games.common.engine import Happened
from tableside.games.common.ids import Id
from tableside.games.common.log import pick, ref, throw
from tableside.games.sand_and_stars import gear as g
from tableside.games.sand_and_stars.events import Event

PORTRAITS = (
    *("art-cowled", "art-egyptian-profile", "art-turban", "art-swordwoman", "art-monk-face", "art-bandana"),
    *("art-hood", "art-woman-elf-face", "art-wizard-face", "art-warlock-hood", "art-hooded-figure"),
    "art-camel-head",
)
_NAMES = (
    *(
        "Ashkel",
        "Bahri",
        "Dunya",
        "Eshe",
        "Faro",
        "Hadiz",
        "Ilun",
        "Jessamy",
        "Kesh",
        "Lalla",
        "Marut",
        "Nahla",
    ),
    *("Orrin", "Pasha", "Qadi", "Rima", "Sefu", "Tiziri", "Umai", "Vesh", "Wren", "Yara", "Zafir", "Zuhra"),
)
_BACKGROUNDS = (
    *("Well digger", "Star reader", "Salt cutter", "Camel doctor", "Tomb painter", "Caravan guard"),
    *("Rain priest", "Glass blower", "Date farmer", "Exiled envoy", "Falconer", "Map forger"),
    *("Snake milker", "Toll dodger", "Dune pilot", "Tea seller", "Bone carver", "Lost pilgrim"),
    *("Water judge", "Storyteller"),
)

# Each is read with a d20, by the highest roll of each row.
_ARMOUR = {3: (), 14: (g.COAT,), 19: (g.MAIL,), 20: (g.PLATE,)}
_GUARDS = {13: (), 16: (g.HELM,), 19: (g.SHIELD,), 20: (g.HELM, g.SHIELD)}
_WEAPONS = {5: (g.KNIFE, g.STAFF), 14: (g.SABRE, g.SPEAR), 19: (g.BOW, g.CROSSBOW, g.SLING), 20: (g.GLAIVE,)}
_BONUS = {5: (*g.TOOLS, *g.TRINKETS), 13: g.TRAVELLING, 17: (*g.WEAPONS, *g.ARMOURS), 20: g.SPELLBOOKS}


def _kit(who: Adventurer, source: Source) -> tuple[Item, ...]:
    """What matters most comes first."""

    def row(table: dict[int, tuple[Item, ...]], what: str) -> tuple[Item, ...]:
        rolled = throw("1d20", source, who, what).total
        return next(items for highest, items in table.items() if rolled <= highest)

    worn = *row(_ARMOUR, "armour"), *row(_GUARDS, "a helm or shield")
    weapon, bonus = pick(row(_WEAPONS, "a weapon"), source), pick(row(_BONUS, "a bonus item"), source)
    sundries = (pick(each, source) for each in (g.TRAVELLING, g.TOOLS, g.TRINKETS))
    return weapon, g.RATIONS, g.TORCH, *worn, bonus, *sundries


def traveller(system: System, band: Band, id: Id, source: Source) -> Happened[Adventurer, Event]:
    who, rolled = roll_up(system, band, id, _NAMES, PORTRAITS, source)
    who = replace(who, coin=throw("3d6", source, who, "gold").total, background=pick(_BACKGROUNDS, source))
    left = []
    for item in _kit(who, source):
        if who.load + item.slots < SLOTS:  # Our ruling: nobody starts with a full pack, and so no HP.
            who = holding(who, fresh(who, item))
        else:
            left.append(ref(item))
    return Happened(who, (rolled, Equipped(ref(who), who.background, tuple(left))))
