"""Things to carry. Classes, dice, slots, dots and prices are Mausritter's. Names and spells are ours."""

from dataclasses import replace

from tableside.games.common.adventurer.state import Ability, Cure, Heft, Item, Sort
from tableside.games.common.ids import derived_id


def thing(name: str, picture: str, sort: Sort = Sort.GEAR, slots: int = 1) -> Item:
    return Item(derived_id(name), name, slots, sort, picture, dots=3)


def _weapon(name: str, picture: str, die: int, heft: Heft, slots: int = 1) -> Item:
    return replace(thing(name, picture, Sort.WEAPON, slots), die=die, heft=heft)


def _condition(name: str, picture: str, cure: Cure, *hinders: Ability) -> Item:
    return replace(thing(name, picture, Sort.CONDITION), dots=0, cure=cure, hinders=hinders)


TWIG = _weapon("Twig", "art-wood-stick", 6, Heft.IMPROVISED)
PIN, THORN = _weapon("Map pin", "art-pin", 6, Heft.LIGHT), _weapon("Thorn", "art-plain-dagger", 6, Heft.LIGHT)
NAIL = _weapon("Nail sword", "art-broadsword", 6, Heft.MEDIUM)
FORK = _weapon("Pickle fork", "art-trident", 10, Heft.PLAIN, 2)
CATAPULT = _weapon("Catapult", "art-slingshot", 6, Heft.RANGED)
BOW = _weapon("Hairpin bow", "art-pocket-bow", 8, Heft.RANGED, 2)
WEAPONS = {TWIG: 1, PIN: 10, THORN: 10, NAIL: 20, FORK: 40, CATAPULT: 10, BOW: 40}

GRAVEL, QUILLS = (
    thing("Gravel", "art-stone-pile", Sort.AMMUNITION),
    thing("Quills", "art-quiver", Sort.AMMUNITION),
)
AMMUNITION = {CATAPULT: GRAVEL, BOW: QUILLS}

BUTTON = replace(thing("Button shield", "art-shirt-button", Sort.ARMOUR, 2), armour=1, heft=Heft.LIGHT)
TIN = replace(thing("Tin coat", "art-chest-armor", Sort.ARMOUR, 2), armour=1)

TORCHES, LANTERN = thing("Torches", "art-torch", Sort.LIGHT), thing("Lantern", "art-old-lantern", Sort.LIGHT)
BULB = replace(thing("Electric lantern", "art-flashlight", Sort.LIGHT), dots=6)
RATIONS = thing("Rations", "art-cheese-wedge", Sort.FOOD)
OTHER = thing("Gear", "art-swap-bag")

FLOSS, HOOK = thing("Floss rope", "art-rope-coil"), thing("Climbing hook", "art-fishing-hook")
PENCIL, BELL = thing("Pencil stub", "art-pencil"), thing("Collar bell", "art-ringing-bell")
FOIL, SPOON = thing("Foil mirror", "art-mirror-mirror"), thing("Salt spoon", "art-spoon")
JAM, CLASP = thing("Dab of jam", "art-honey-jar"), thing("Safety pin", "art-safety-pin")
KEY, FEATHER = thing("Diary key", "art-key"), thing("Wren feather", "art-feather")
CAP, NET = thing("Bottle cap", "art-bottle-cap"), thing("Hairnet", "art-bug-net")
TOOLS = (FLOSS, HOOK, PENCIL, BELL, FOIL, SPOON, JAM, CLASP, KEY, FEATHER, CAP, NET)

# When one is cast, [DICE] and [SUM] become the number of dice and their total.
NETTLE, DANDELION, DOZE, POULTICE, KEYHOLE, DECOY = SPELLS = tuple(
    replace(thing(name, "art-rune-stone", Sort.SPELL), about=about, recharge=recharge)
    for name, (about, recharge) in {
        "Nettle": ("One creature in sight takes [SUM] damage.", "A night in a nettle bed."),
        "Dandelion": ("Float on the air with friends, [DICE] in all.", "Hang it out in a gale."),
        "Doze": ("A creature with up to [SUM] HP falls asleep.", "Stay awake from dusk to dusk."),
        "Poultice": ("A friend regains [SUM] STR.", "Nurse a stranger back to health."),
        "Keyhole": ("Slip through any crack, for turns up to [DICE].", "Leave it in a lock."),
        "Decoy": ("A smell of toast comes from up to [SUM] paces off.", "Go a day unfed."),
    }.items()
)

INJURED = _condition("Injured", "art-arm-bandage", Cure.FULL_REST, Ability.STR, Ability.DEX)
DRAINED = _condition("Drained", "art-knocked-out-stars", Cure.FULL_REST, Ability.WIL)
CONDITIONS = (
    _condition("Exhausted", "art-tired-eye", Cure.LONG_REST),
    _condition("Frightened", "art-terror", Cure.SHORT_REST),
    _condition("Hungry", "art-stomach", Cure.MEAL),
    INJURED,
    DRAINED,
)

_OTHER_PRICES = {GRAVEL: 1, QUILLS: 5, BUTTON: 150, TIN: 500, TORCHES: 10, LANTERN: 50, BULB: 200, RATIONS: 5}
PRICES = {each.name: price for each, price in (WEAPONS | _OTHER_PRICES).items()}
SHELVES = {
    "Arms": (*WEAPONS, GRAVEL, QUILLS, BUTTON, TIN),
    "Gear": (TORCHES, LANTERN, BULB, RATIONS, *TOOLS),
    "Spells": SPELLS,
    "Conditions": CONDITIONS,
}
