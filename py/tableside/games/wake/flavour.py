"""People and things to start from. All of it is ours."""

from typing import NamedTuple


class Job(NamedTuple):
    name: str
    picture: str
    best: int  # The skill that gets the d10.
    item: str


NAMES = (
    *("Ines", "Tobit", "Marit", "Okoro", "Wren", "Dov", "Suki", "Anselm", "Noor", "Pilar"),
    *("Joss", "Halle", "Emeka", "Rudy", "Yara", "Corin", "Bex", "Lazlo", "Odile", "Teo"),
)
JOBS = (
    Job("Dock hand", "art-bandana", 0, "Crowbar"),
    Job("Pig keeper", "art-farmer", 0, "Wood axe"),
    Job("Bike courier", "art-hoodie", 1, "Climbing rope"),
    Job("Snow guide", "art-person-in-blizzard", 1, "Ladder"),
    Job("Pest catcher", "art-gas-mask", 2, "Torch"),
    Job("Repossessor", "art-cowled", 2, "Bolt cutters"),
    Job("Harbour guard", "art-police-officer-head", 3, "Flare gun"),
    Job("Stunt archer", "art-archer", 3, "Slingshot"),
    Job("Night porter", "art-nurse-male", 4, "Pocket radio"),
    Job("Lift repairer", "art-doctor-face", 4, "Wrench"),
    Job("Midwife", "art-nurse-female", 5, "Whistle"),
    Job("Noodle seller", "art-cook", 5, "Saucepan"),
)
PORTRAITS = (
    *(job.picture for job in JOBS),
    *("art-monk-face", "art-nun-face", "art-bandit", "art-mustache", "art-sherlock-holmes", "art-run"),
)
# Each name, and its picture.
ITEMS = {
    "Crowbar": "art-crowbar",
    "Wood axe": "art-wood-axe",
    "Climbing rope": "art-rope-coil",
    "Ladder": "art-ladder",
    "Torch": "art-flashlight",
    "Bolt cutters": "art-bolt-cutter",
    "Flare gun": "art-firework-rocket",
    "Slingshot": "art-slingshot",
    "Pocket radio": "art-pocket-radio",
    "Wrench": "art-monkey-wrench",
    "Whistle": "art-whistle",
    "Saucepan": "art-saucepan",
    "Binoculars": "art-binoculars",
    "Car battery": "art-car-battery",
    "Street map": "art-treasure-map",
    "Box knife": "art-box-cutter",
}
THREATS = {
    "Sleepwalkers": "art-shambling-zombie",
    "Rising water": "art-flood",
    "Thick fog": "art-fog",
    "Stray dogs": "art-sniffing-dog",
    "Looters": "art-robber",
    "Rats": "art-rat",
    "Fire": "art-fire",
    "Nightfall": "art-night-sleep",
}
