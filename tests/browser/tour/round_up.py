from tableside.formats.round_up import DECK_LINK, REPLAY_LINK, TABLE
from tableside.games.round_up.deck import deck_of
from tests.browser.scenes import hand, play_round_up
from tests.browser.tour.stops import stops
from tests.games.round_up_games import finished


def round_up(phone, name):
    yield from stops(
        phone,
        "#/round-up",
        ("Player 1", name),
        "Deck and settings",
        "How to play",
        "Close",
        "Start",
        "Blue",
        "~show my cards",
    )
    hand(phone).first.click()
    yield "a card is chosen"
    play_round_up(phone, 5)
    yield from stops(phone, "Log and new game", "#/round-up/scoreboard", "Start", "Blue")
    yield from stops(
        phone,
        DECK_LINK.link(deck_of("shared", name, [(name, 20, "take 2; score 1")])),
        "Save to my decks",
        "~×20",
        "#/round-up/decks",
        "#/round-up/decks/0/print",
    )
    yield from stops(phone, "#/round-up/lab", "100", "Run")
    phone.sees("Rounds to finish")
    table = finished([name, "Blue"])
    phone.store("round-up", TABLE.write(table))
    yield from stops(phone, "#/round-up", REPLAY_LINK.link(table.record), "Next card", "#/round-up/results")


LEGS = (round_up,)
