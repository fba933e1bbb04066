from tests.browser.tour.stops import stops


def steam_thieves(phone, name):
    yield from stops(
        phone,
        "#/steam-thieves",
        "Add a thief",
        "Edit this character",
        ("Name", name),
        "Done",
        "~^Roll 1",
        "Resist",
        "Close",
        "Clocks",
        "~^6 parts",
        "Crew",
        "Help",
    )


LEGS = (steam_thieves,)
