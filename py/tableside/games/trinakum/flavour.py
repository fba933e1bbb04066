"""Names, callings, foes and maps. They are all ours."""

from dataclasses import replace

from tableside.games.common.ids import Id
from tableside.games.trinakum.measures import Range
from tableside.games.trinakum.state import Fighter, Weapon

NAMES = (
    *("Brennos", "Brigid", "Catta", "Dagos", "Eponi", "Garo", "Iantu", "Litu"),
    *("Matu", "Nerta", "Orgeta", "Rixa", "Sego", "Tasca", "Vinda", "Volkos"),
)


def _kind(
    name: str, picture: str, speed: int, meter: int, armour: int, weapon: Weapon, gear: str = ""
) -> Fighter:
    return Fighter(Id("kind"), name, False, speed, 3, meter, meter, armour, weapon, name, gear, picture)


CALLINGS = (
    _kind(
        "Champion", "art-swordwoman", 4, 14, 2, Weapon("Long sword", 8), "Mail shirt, oak shield, gold torc"
    ),
    _kind("Hunter", "art-bowman", 6, 11, 0, Weapon("Yew bow", 6, Range.LONG), "Snares, skinning knife, salt"),
    _kind("Smith", "art-dwarf-face", 2, 16, 1, Weapon("Sledge", 10), "Leather apron, tongs, iron bars"),
    _kind(
        "Herder",
        "art-hooded-figure",
        5,
        12,
        0,
        Weapon("Sling", 6, Range.MEDIUM, 1),
        "Wool cloak, rope, cheese",
    ),
    _kind(
        "Gate warden", "art-pikeman", 3, 14, 1, Weapon("Ash spear", 8, Range.CLOSE), "Hide coat, horn, torch"
    ),
    _kind(
        "Seer", "art-cowled", 1, 12, 0, Weapon("Curse", 8, Range.MEDIUM), "Sickle, mistletoe, knuckle bones"
    ),
    _kind(
        "Charioteer",
        "art-viking-head",
        7,
        12,
        1,
        Weapon("Javelins", 6, Range.MEDIUM),
        "Bronze helm, reins, oats",
    ),
    _kind("Exile", "art-barbarian", 3, 15, 0, Weapon("Great axe", 12), "Woad, half a coin, a grudge"),
)

FOES = {
    each.name: replace(each, enemy=True, background="")
    for each in (
        _kind("Wolf", "art-wolf-head", 4, 7, 0, Weapon("Bite", 6, bonus=1)),
        _kind("Raider", "art-brute", 3, 10, 1, Weapon("Axe", 6, bonus=2)),
        _kind("Slinger", "art-sling", 3, 7, 0, Weapon("Sling", 6, Range.LONG, 1)),
        _kind("Boar", "art-boar", 4, 13, 1, Weapon("Tusks", 8, bonus=1)),
        _kind("Soldier", "art-centurion-helmet", 2, 12, 3, Weapon("Spear", 6, Range.CLOSE, 2)),
        _kind("Wight", "art-shambling-zombie", 2, 16, 0, Weapon("Cold grip", 8, bonus=2)),
        _kind("Bear", "art-bear-head", 3, 24, 1, Weapon("Claws", 10, bonus=3)),
        _kind("Warlord", "art-horned-helm", 3, 20, 2, Weapon("War axe", 10, bonus=3)),
    )
}

PORTRAITS = (
    *(each.picture for each in CALLINGS),
    "art-woman-elf-face",
    "art-gauls-helm",
    "art-lyre",
    "art-triquetra",
)
FOE_PORTRAITS = (
    *(each.picture for each in FOES.values()),
    "art-raven",
    "art-ogre",
    "art-hound",
    "art-death-skull",
)

# A thicket is ", water ~ and a stone #.
MAPS = {
    "Ford": ('"....#.', "~~.~~~~", '.#...""'),
    "Stone ring": ("..#.#..", '"#...#"', "..#.#.."),
    "Wood": ('""..#."', '."."...', '.#..""."'),
    "Marsh": ('~".~~.~', '.~~."~.', '~.".~~"'),
    "Field": (),
}
