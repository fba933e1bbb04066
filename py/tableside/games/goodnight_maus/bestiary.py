"""Creatures of our own, on the scale of Mausritter's, and our table of encounters."""

from tableside.games.common.adventurer.creatures import attack, creature
from tableside.games.common.adventurer.state import Ability

EARWIG = creature(
    "Earwig",
    "art-earwig",
    hp=2,
    armour=0,
    scores=(6, 10, 5),
    weapon=attack("Pincers", 4, "art-claw-slashes"),
    notes="Wants somewhere damp and narrow, such as your pack.",
)
ANT = creature(
    "Toll ant",
    "art-ant",
    hp=2,
    armour=1,
    scores=(8, 9, 12),
    weapon=attack("Jaws", 4, "art-fangs"),
    notes="Wants one crumb from each mouse, and has no change.",
)
RAT = creature(
    "Bin rat",
    "art-rat",
    hp=4,
    armour=0,
    scores=(11, 9, 7),
    weapon=attack("Tin lid", 6, "art-crescent-blade"),
    notes="Wants to be called captain.",
)
WASP = creature(
    "Wasp",
    "art-wasp-sting",
    hp=4,
    armour=0,
    scores=(6, 15, 9),
    weapon=attack("Sting", 8, "art-sewing-needle"),
    notes="Wants jam, and is already cross about it.",
)
SPIDER = creature(
    "Lace spider",
    "art-hanging-spider",
    hp=5,
    armour=1,
    scores=(7, 14, 10),
    weapon=attack("Silk", 6, "art-spider-web", Ability.DEX),
    notes="Wants a sitter for her next piece, who will keep very still.",
)
TOAD = creature(
    "Old toad",
    "art-frog",
    hp=7,
    armour=1,
    scores=(12, 6, 9),
    weapon=attack("Gulp", 8, "art-toad-teeth"),
    notes="Wants to be left to his hoard, but loves a riddle.",
)
MAGPIE = creature(
    "Magpie",
    "art-raven",
    hp=10,
    armour=1,
    scores=(11, 14, 13),
    weapon=attack("Beak", 8, "art-claw-slashes"),
    notes="Wants whatever of yours shines most.",
)
ADDER = creature(
    "Adder",
    "art-snake",
    hp=11,
    armour=2,
    scores=(13, 12, 9),
    weapon=attack("Fangs", 10, "art-fangs"),
    notes="Wants the warm place where you are standing.",
)
STRANGER = creature(
    "Creature",
    "art-paw-print",
    hp=3,
    armour=0,
    scores=(9, 9, 9),
    weapon=attack("Bite", 6, "art-fangs"),
    notes="",
)

CREATURES = (EARWIG, ANT, RAT, WASP, SPIDER, TOAD, MAGPIE, ADDER, STRANGER)
KINDS = {each.name: each for each in CREATURES}

# For a d6: who is met, what they are doing, and their omen. Three are common, two less so, and one is deadly.
ENCOUNTERS = (
    ((EARWIG,), "An earwig is trying on a thimble.", "Something has nibbled a neat half-moon in everything."),
    ((EARWIG, EARWIG), "Two earwigs are quarrelling over a petal.", "A dry clicking comes from the walls."),
    ((ANT, ANT), "Two ants are putting up a toll gate.", "A line of sour scent crosses the floor."),
    ((RAT,), "A rat is counting stolen spoons aloud.", "Someone large is humming a sea song, badly."),
    ((WASP,), "A wasp is headbutting a pane of glass.", "The air buzzes, stops, and buzzes again."),
    ((ADDER,), "What looked like a hose lifts its head.", "You find a dry skin as long as ten mice."),
)
