from tests.browser.tour.stops import stops


def sand_and_stars(phone, name):
    yield from stops(phone, "#/sand-and-stars")
    phone.tap("Roll up a traveller")
    yield from stops(phone, "~^Before play")
    phone.tap("Close", "Party", "Play a sample", "Play on", "~^Edit Kesh")
    yield from stops(phone, ("Name", name), "Done", "Rest")
    phone.tap("Close", "Skip")
    yield from stops(phone, "Play on", "Ambush", "Options")
    phone.tap("Close")
    yield from stops(phone, "Damage")
    phone.tap("~^Take 1")
    yield from stops(phone, "More", "~^Add a foe")
    phone.tap("~^Hyena", "More", "~^Add a foe")
    yield from stops(phone, "~^Hyena")
    yield from stops(phone, "Pack", "Add an item")
    phone.tap("Close", "~^Sabre")
    yield from stops(phone, "Change it")
    phone.tap("Done", "Desert")
    yield from stops(phone, "Add a counter")


LEGS = (sand_and_stars,)
