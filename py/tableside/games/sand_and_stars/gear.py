"""Things to carry. Dice, armour, bulk and prices are Cairn's. The names, and all the spells, are ours."""

from tableside.games.common.adventurer.state import Item, Sort
from tableside.games.common.ids import derived_id


def _item(name: str, picture: str, sort: Sort = Sort.GEAR, slots: int = 1, about: str = "") -> Item:
    return Item(derived_id(name), name, slots, sort, picture, about)


def _weapon(name: str, picture: str, die: int, slots: int = 1) -> Item:
    return Item(derived_id(name), name, slots, Sort.WEAPON, picture, die=die)


def _armour(name: str, picture: str, armour: int, slots: int = 1) -> Item:
    return Item(derived_id(name), name, slots, Sort.ARMOUR, picture, armour=armour)


KNIFE, STAFF = _weapon("Hooked knife", "art-plain-dagger", 6), _weapon("Goad", "art-bo", 6)
SABRE, SPEAR = _weapon("Sabre", "art-broadsword", 8), _weapon("Spear", "art-barbed-spear", 8)
SLING, BOW = _weapon("Sling", "art-sling", 4), _weapon("Horn bow", "art-pocket-bow", 6, 2)
CROSSBOW, GLAIVE = _weapon("Crossbow", "art-crossbow", 8, 2), _weapon("Moon glaive", "art-glaive", 10, 2)
WEAPONS = {KNIFE: 5, STAFF: 5, SABRE: 10, SPEAR: 10, GLAIVE: 20, SLING: 5, BOW: 20, CROSSBOW: 30}

HELM, SHIELD = _armour("Veiled helm", "art-light-helm", 1), _armour("Hide shield", "art-round-shield", 1)
QUILTS = _armour("Quilted robe", "art-leather-vest", 1)
COAT = _armour("Studded coat", "art-leather-armor", 1, 2)
MAIL, PLATE = _armour("Scale shirt", "art-scale-mail", 2, 2), _armour("Mirror plate", "art-chest-armor", 3, 2)
ARMOURS = {SHIELD: 10, HELM: 10, QUILTS: 15, COAT: 20, MAIL: 40, PLATE: 60}

RATIONS = Item(derived_id("Rations"), "Rations", 1, Sort.FOOD, "art-waterskin", "Food and water.", dots=3)
TORCH = _item("Torch", "art-torch", Sort.LIGHT)
FATIGUE = _item("Fatigue", "art-tired-eye", Sort.CONDITION, about="A night’s sleep clears it.")
OTHER = _item("Gear", "art-swap-bag")

TRAVELLING = (
    _item("Well rope", "art-rope-coil"),
    _item("Far-glass", "art-spyglass"),
    _item("Shade cloth", "art-desert-camp"),
    _item("Star chart", "art-scroll-unfurled"),
    _item("Dew jar", "art-covered-jar"),
    _item("Dust goggles", "art-steampunk-goggles"),
)
TOOLS = (
    _item("Sand spade", "art-spade"),
    _item("Tomb bar", "art-crowbar"),
    _item("Signal mirror", "art-mirror-mirror"),
    _item("Brass kettle", "art-teapot"),
    _item("Locust net", "art-bug-net"),
    _item("Salt pick", "art-war-pick"),
)
TRINKETS = (
    _item("Camel bell", "art-ringing-bell", slots=0),
    _item("Glass scarab", "art-scarab-beetle", slots=0),
    _item("Doorless key", "art-key", slots=0),
    _item("Sea shell", "art-spiral-shell", slots=0),
    _item("Reed flute", "art-flute", slots=0),
    _item("Ibis feather", "art-feather", slots=0),
)
SPELLBOOKS = tuple(
    _item(name, "art-spell-book", Sort.SPELL, about=about)
    for name, about in {
        "Call the Dew": "Every cold surface in sight runs with enough water to fill one skin.",
        "Glass Road": "Sand fuses into a path a bowshot long, which bears any weight until dusk.",
        "False Oasis": "All who look where you point see the thing that they most want.",
        "Borrowed Night": "For an hour it is cool and starlit within a stone’s throw of you.",
        "Ask the Bones": "A skeleton truthfully answers one question about its last day.",
        "Dune Swallow": "The ground takes one creature in to the waist, and holds it for a minute.",
    }.items()
)
SCROLL = _item("Trackless scroll", "art-tied-scroll", Sort.SCROLL, 0, "For a day, the party leaves no trail.")

PRICES = {each.name: price for each, price in (WEAPONS | ARMOURS | {RATIONS: 10, TORCH: 1}).items()}
SHELVES = {
    "Weapons": tuple(WEAPONS),
    "Armour": tuple(ARMOURS),
    "Gear": (RATIONS, TORCH, *TRAVELLING, *TOOLS, *TRINKETS),
    "Magic": (*SPELLBOOKS, SCROLL),
}
