"""Foes of our own, on Cairn's scale: 3 HP is ordinary, 6 hardy, and 10 or more a serious threat."""

from tableside.games.common.adventurer.creatures import attack, creature
from tableside.games.common.adventurer.state import Ability

RAIDER = creature(
    "Raider",
    "art-hooded-assassin",
    hp=3,
    armour=1,
    scores=(10, 11, 8),
    weapon=attack("Notched knife", 6, "art-plain-dagger"),
    notes="Wants your water more than your life.",
)
HYENA = creature(
    "Hyena",
    "art-hyena-head",
    hp=3,
    armour=0,
    scores=(8, 13, 6),
    weapon=attack("Bite", 6, "art-fangs"),
    notes="Follows for days, and goes for whoever lags.",
)
SCORPION = creature(
    "Glass scorpion",
    "art-scorpion",
    hp=6,
    armour=2,
    scores=(11, 10, 6),
    weapon=attack("Sting", 8, "art-scorpion-tail", Ability.DEX),
    notes="Unseen at noon but for its shadow. Its venom stiffens the limbs.",
)
VULTURE = creature(
    "Bell vulture",
    "art-vulture",
    hp=4,
    armour=0,
    scores=(6, 14, 8),
    weapon=attack("Beak", 6, "art-claw-slashes"),
    notes="Tolls as it circles, which tells everything else where you are.",
)
PILGRIM = creature(
    "Salt pilgrim",
    "art-mummy-head",
    hp=6,
    armour=1,
    scores=(13, 5, 12),
    weapon=attack("Dry grip", 8, "art-fist"),
    notes="Died on the road, and is still walking it. Asks the way to a city that fell.",
)
MIRAGE = creature(
    "Mirage",
    "art-djinn",
    hp=8,
    armour=0,
    scores=(6, 16, 15),
    weapon=attack("Promise", 6, "art-sandstorm", Ability.WIL),
    notes="Offers whatever you lack, always a little farther on.",
)
DOORKEEPER = creature(
    "Doorkeeper",
    "art-golem-head",
    hp=12,
    armour=2,
    scores=(16, 4, 14),
    weapon=attack("Stone fist", 10, "art-fist"),
    notes="Guards a gate whose walls blew away. Walking round is cheating.",
)
STRANGER = creature(
    "Foe",
    "art-hooded-figure",
    hp=3,
    armour=0,
    scores=(10, 10, 10),
    weapon=attack("Weapon", 6, "art-broadsword"),
    notes="",
)

CREATURES = (RAIDER, HYENA, VULTURE, SCORPION, PILGRIM, MIRAGE, DOORKEEPER, STRANGER)
