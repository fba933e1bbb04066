from tableside.formats.neon_knights import ADVENTURE_LINK, KNIGHT_LINK
from tableside.games.neon_knights.challenge import Adventure, Challenge
from tableside.games.neon_knights.knight import Knight
from tests.browser.tour.stops import stops


def neon_knights(phone, name):
    yield from stops(
        phone,
        "#/neon-knights",
        "Paste a party",
        "Close",
        "Use the sample party",
        "Add a knight",
        ("Name", name),
        ("Concept", name),
        "Random knight",
    )
    yield from stops(
        phone,
        "#/neon-knights/knight/7",
        "~^Might",
        "#/neon-knights/party",
        "Who is here?",
        "Done",
        "Help",
        "#/neon-knights/build",
        ("Code", "40PPPPPPPP"),
    )
    yield from stops(
        phone,
        "~^Tough",
        ("Title", name),
        ("What the players see", name),
        "Suggest a code",
        "Close",
        "Save",
        "Save in a new adventure",
    )
    yield from stops(
        phone,
        "#/neon-knights/adventures",
        "#/neon-knights/adventures/1/print",
        "#/neon-knights/adventures/1",
        "~^Run ",
        "~’s net",
        "Done",
        "~^Roll for",
        "Secrets",
    )
    yield from stops(
        phone, "#/neon-knights/table", "#/neon-knights/log", KNIGHT_LINK.link(Knight("shared", name, name))
    )
    yield from stops(
        phone,
        ADVENTURE_LINK.link(Adventure("shared", name, name, (Challenge("first", name, name, name),))),
        "~^I am the GM",
    )


LEGS = (neon_knights,)
