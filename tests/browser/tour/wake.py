from tests.browser.tour.stops import stops


def wake(phone, name):
    yield from stops(
        phone,
        "#/wake",
        "Add a character",
        "Edit this character",
        ("Name", name),
        "Done",
        "Add a character",
        "Roll Bash",
        "Gear",
        "Skills",
        "Help",
        "~^Use real dice",
        "Close",
        "Play",
        "Roll Bash",
    )


LEGS = (wake,)
