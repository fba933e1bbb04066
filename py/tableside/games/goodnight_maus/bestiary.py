"""Creatures of our own, on the scale of Mausritter's, and our table of encounters."""

from tableside.games.common.adventurer.creatures import attack, creature
from tableside.games.common.adventurer.state import Ability

EARWIG = creature(
    *("Earwig", "art-earwig", 2, 0, (6, 10, 5), attack("Pincers", 4, "art-claw-slashes")),
    "Wants somewhere damp and narrow, such as your pack.",
)
ANT = creature(
    *("Toll ant", "art-ant", 2, 1, (8, 9, 12), attack("Jaws", 4, "art-fangs")),
    "Wants one crumb from each mouse, and has no change.",
)
RAT = creature(
    *("Bin rat", "art-rat", 4, 0, (11, 9, 7), attack("Tin lid", 6, "art-crescent-blade")),
    "Wants to be called captain.",
)
WASP = creature(
    *("Wasp", "art-wasp-sting", 4, 0, (6, 15, 9), attack("Sting", 8, "art-sewing-needle")),
    "Wants jam, and is already cross about it.",
)
SPIDER = creature(
    *(
        "Lace spider",
        "art-hanging-spider",
        5,
        1,
        (7, 14, 10),
        attack("Silk", 6, "art-spider-web", Ability.DEX),
    ),
    "Wants a sitter for her next piece, who will keep very still.",
)
TOAD = creature(
    *("Old toad", "art-frog", 7, 1, (12, 6, 9), attack("Gulp", 8, "art-toad-teeth")),
    "Wants to be left to his hoard, but loves a riddle.",
)
MAGPIE = creature(
    *("Magpie", "art-raven", 10, 1, (11, 14, 13), attack("Beak", 8, "art-claw-slashes")),
    "Wants whatever of yours shines most.",
)
ADDER = creature(
    *("Adder", "art-snake", 11, 2, (13, 12, 9), attack("Fangs", 10, "art-fangs")),
    "Wants the warm place where you are standing.",
)
STRANGER = creature("Creature", "art-paw-print", 3, 0, (9, 9, 9), attack("Bite", 6, "art-fangs"), "")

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
