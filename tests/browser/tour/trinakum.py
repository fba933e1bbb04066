from tests.browser.tour.stops import stops


def trinakum(phone, name):
    yield from stops(
        phone,
        "#/trinakum",
        "Add a character",
        "Sheet",
        "~^Edit ",
        ("Name", name),
        "Done",
        "To the fight",
        "Add a foe",
        "~^Bear",
        "Start the fight",
        "~^Bear, column",
        "Harm or heal",
        "4 damage",
        "Yield",
        "~^Round 1",
        "End the fight",
        "Party",
        "Grid",
        "Setup",
        "~^Jab",
    )


LEGS = (trinakum,)
