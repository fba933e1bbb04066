"""Foes of our own, on Cairn's scale: 3 HP is ordinary, 6 hardy, and 10 or more a serious threat."""

from tableside.games.common.adventurer.creatures import attack, creature
from tableside.games.common.adventurer.state import Ability

RAIDER = creature(
    *("Raider", "art-hooded-assassin", 3, 1, (10, 11, 8), attack("Notched knife", 6, "art-plain-dagger")),
    "Wants your water more than your life.",
)
HYENA = creature(
    *("Hyena", "art-hyena-head", 3, 0, (8, 13, 6), attack("Bite", 6, "art-fangs")),
    "Follows for days, and goes for whoever lags.",
)
SCORPION = creature(
    *(
        "Glass scorpion",
        "art-scorpion",
        6,
        2,
        (11, 10, 6),
        attack("Sting", 8, "art-scorpion-tail", Ability.DEX),
    ),
    "Unseen at noon but for its shadow. Its venom stiffens the limbs.",
)
VULTURE = creature(
    *("Bell vulture", "art-vulture", 4, 0, (6, 14, 8), attack("Beak", 6, "art-claw-slashes")),
    "Tolls as it circles, which tells everything else where you are.",
)
PILGRIM = creature(
    *("Salt pilgrim", "art-mummy-head", 6, 1, (13, 5, 12), attack("Dry grip", 8, "art-fist")),
    "Died on the road, and is still walking it. Asks the way to a city that fell.",
)
MIRAGE = creature(
    *("Mirage", "art-djinn", 8, 0, (6, 16, 15), attack("Promise", 6, "art-sandstorm", Ability.WIL)),
    "Offers whatever you lack, always a little farther on.",
)
DOORKEEPER = creature(
    *("Doorkeeper", "art-golem-head", 12, 2, (16, 4, 14), attack("Stone fist", 10, "art-fist")),
    "Guards a gate whose walls blew away. Walking round is cheating.",
)
STRANGER = creature("Foe", "art-hooded-figure", 3, 0, (10, 10, 10), attack("Weapon", 6, "art-broadsword"), "")

CREATURES = (RAIDER, HYENA, VULTURE, SCORPION, PILGRIM, MIRAGE, DOORKEEPER, STRANGER)
