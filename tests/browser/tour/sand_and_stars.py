from tests.browser.tour.stops import stops


def sand_and_stars(phone, name):
    yield from stops(
        phone,
        "#/sand-and-stars",
        "Roll up a traveller",
        "Edit this character",
        ("Name", name),
        "Done",
        "Attack",
        "Close",
        "Take a hit",
        "Roll the hit",
        "Pack",
        "Add Fatigue",
        "Desert",
        "Add a counter",
    )


LEGS = (sand_and_stars,)
