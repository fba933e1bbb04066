from tests.browser.tour.stops import stops


def goodnight_maus(phone, name):
    yield from stops(
        phone,
        "#/goodnight-maus",
        "Roll up a mouse",
        "Edit this character",
        ("Name", name),
        "Done",
        "Slots",
        "Add an item",
        "Light",
        "Done",
        "Site",
        "Add a room",
        ("Name", name),
        "Done",
        "Log and roll links",
    )


LEGS = (goodnight_maus,)
