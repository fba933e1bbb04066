"""Knights of our own making. A saved portrait is a place in this list, so add only at its end."""

from typing import NamedTuple


class Character(NamedTuple):
    name: str
    concept: str


CAST = (
    Character("Chrome Ox", "A retired demolition robot"),
    Character("Flicker", "A courier who never takes the stairs"),
    Character("Static Owl", "A radio operator who hears everything"),
    Character("Hexadecima", "A witch of dead programming languages"),
    Character("Velvet", "A lounge singer owed many favours"),
    Character("Sir Lantern", "A street lamp that took a vow"),
    Character("Two-Coins", "A fortune teller who mostly listens"),
    Character("Moth", "A pilgrim in search of the brightest light"),
    Character("Echo", "A ghost who rides the night bus"),
    Character("Glitch", "A vending machine with a conscience"),
    Character("Nova", "An astronaut who missed her stop"),
    Character("Jinx", "A cat on the last of nine lives"),
    Character("Cinder", "A chef with a flaming ladle"),
    Character("Tango", "A skater who talks to pigeons"),
    Character("Quartz", "A detective made of holograms"),
    Character("Volt", "A guitarist who never unplugs"),
    Character("Bandit", "A raccoon with a law degree"),
    Character("Old Brine", "A pirate a long way from any sea"),
    Character("Pixel", "An arcade champion out of coins"),
    Character("Dame Rust", "A suit of armour with nobody in it"),
    Character("Inky", "An octopus with eight day jobs"),
    Character("Ember", "A small dragon with large plans"),
    Character("Hush", "A librarian trained as a ninja"),
    Character("Prince Pip", "A frog who prefers it this way"),
    Character("Morel", "A mushroom who knows everyone"),
    Character("Count Nil", "A vampire on the day shift"),
    Character("Zephyr", "A fox who sells bottled weather"),
    Character("Halo", "A unicorn in witness protection"),
    Character("Tux", "A penguin who was once a butler"),
    Character("Gudrun", "A viking thawed out last Tuesday"),
    Character("Visitor", "A tourist from much farther away"),
    Character("Abacus", "A wizard who shows his working"),
    Character("Howl", "A werewolf who works nights anyway"),
    Character("Marzipan", "A rabbit who escaped from the hat"),
    Character("Big Sleep", "A bear woken three months early"),
    Character("Willow", "An elf who has seen it all before"),
)
NAMES, CONCEPTS = zip(*CAST, strict=True)
