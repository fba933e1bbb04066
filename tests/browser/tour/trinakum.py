from tests.browser.tour.stops import stops


def trinakum(phone, name):
    yield from stops(
        phone,
        "#/trinakum",
        "Try an example",
        "Add a player",
        ("Name", name),
        "Done",
        "Start the fight",
        "~^Pass",
        "Grid",
        "~^Scout,",
        "Setup",
    )


LEGS = (trinakum,)
