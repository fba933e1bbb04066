"""People, things and injuries to start from. All of it is ours, but for the kinds of vice."""

from typing import NamedTuple

from tableside.games.common.ids import Id
from tableside.games.steam_thieves.thief import FATAL, LESSER, MODERATE, SEVERE, Item


class Background(NamedTuple):
    name: str
    picture: str
    best: str  # The action with two dots,
    second: str  # and the one with one.
    weapon: str
    tool: str


NAMES = (
    *("Vesper", "Cobb", "Tansy", "Mordant", "Pike", "Isolde", "Fenn", "Juno", "Barlow", "Quill"),
    *("Sabine", "Dredge", "Linnet", "Osric", "Mab", "Tolliver", "Nix", "Hesper", "Rook", "Zelda"),
)
BACKGROUNDS = (
    Background("Chimney sweep", "art-hooded-assassin", "prowl", "survey", "Boot knife", "Sooty cloak"),
    Background("Clockmaker", "art-doctor-face", "tinker", "study", "Spring pistol", "Safe drill"),
    Background("Bogus heiress", "art-female-vampire", "sway", "consort", "Hat pin", "Forged papers"),
    Background("Stoker", "art-bandana", "wreck", "skirmish", "Coal hammer", "Blasting putty"),
    Background("Card sharp", "art-mustache", "finesse", "sway", "Sword cane", "Marked cards"),
    Background("Sacked detective", "art-sherlock-holmes", "study", "hunt", "Old revolver", "Old badge"),
    Background("Parlour medium", "art-cowled", "attune", "consort", "Silver razor", "Spirit lamp"),
    Background("Air pirate", "art-pirate-captain", "command", "skirmish", "Cutlass", "Glider coat"),
)
PORTRAITS = (
    *(each.picture for each in BACKGROUNDS),
    *("art-spy", "art-plague-doctor-profile", "art-domino-mask", "art-steampunk-goggles", "art-top-hat"),
    *("art-robber", "art-bandit", "art-nun-face", "art-monk-face", "art-cloak-dagger"),
)
VICES = (
    "Faith: the Church of the Boiler",
    "Gambling: clockwork dog races",
    "Luxury: a box at the opera",
    "Obligation: eleven young cousins",
    "Pleasure: the late supper clubs",
    "Stupor: green gin",
    "Weird: listening to the pipes",
)
WEAPON, TOOL, SUNDRY = "art-saber-and-pistol", "art-gears", "art-swap-bag"
KIT = (
    Item(Id("picks"), "Lockpicks", 1, "art-lockpicks"),
    Item(Id("line"), "Hook and line", 2, "art-grapple"),
    Item(Id("smoke"), "Smoke pot", 1, "art-smoke-bomb"),
    Item(Id("lantern"), "Dark lantern", 1, "art-old-lantern"),
    Item(Id("armour"), "Armour", 2, "art-leather-armor", armour=True),
    Item(Id("heavy-armour"), "Heavy armour", 3, "art-breastplate", armour=True),
)
ITEM_PICTURES = (WEAPON, TOOL, *(each.picture for each in KIT))
INJURIES = {
    LESSER: ("Winded", "Singed", "Rattled", "Ringing ears"),
    MODERATE: ("Scalded hand", "Cracked rib", "Twisted knee", "Lungful of soot"),
    SEVERE: ("Crushed foot", "Steam-blinded", "Run through"),
    FATAL: ("Mortal wound",),
}
# Each clock's name, and its picture.
OBSTACLES = {
    "Night watch": "art-guards",
    "Strongroom": "art-key-lock",
    "Brass sentry": "art-robot-golem",
    "Guard hounds": "art-hound",
    "Rival crew": "art-crossed-pistols",
}
DANGERS = {"Alarm": "art-ringing-bell", "Police close in": "art-manacles", "Boiler bursts": "art-steam-blast"}
PROJECTS = {"Invention": "art-clockwork", "New contact": "art-wine-glass"}
