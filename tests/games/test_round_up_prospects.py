"""The number on a card in hand."""

from random import Random

import pytest

from tableside.games.common.engine import EVERYONE
from tableside.games.round_up import events as e
from tableside.games.round_up import moves as m
from tableside.games.round_up.deck import STARTER, deck_of
from tableside.games.round_up.effects import Verb
from tableside.games.round_up.game import PICK
from tableside.games.round_up.prospects import prospect
from tableside.games.round_up.rules import ENGINE
from tests.games.round_up_games import dealt, people

ODD = deck_of(
    "odd",
    "Odd",
    [
        ("A", 6, "take d4; score half"),
        ("B", 6, "steal half; steal 2; score late 3"),
        ("C", 6, "raid half; take last 3"),
        ("D", 6, "scatter 2"),
        ("E", 6, "take 4"),
    ],
)
KINDS = {Verb.SCORE: e.Scored, Verb.TAKE: e.Took | e.Stole, Verb.SCATTER: e.Scattered}


def test_a_card_shows_its_cows_for_the_players_place():
    table, shown = dealt(people("A", "B", "C")), []
    for _ in range(3):
        view = ENGINE.view(table, ENGINE.view(table, EVERYONE).turn.id)
        found = {card.name: prospect(view, card) for card in STARTER.cards}
        shown.append(
            [found[name] and found[name][1:] for name in ("Rush", "Roam", "Rustle", "Retire", "Repeat")]
        )
        table = ENGINE.apply(table, view.turns[0], min).state
    assert shown == [
        [(4, 4), (2, 2), (0, 0), (0, 0), (0, 0)],
        [(3, 3), (3, 3), (0, 2), (0, 0), None],
        [(2, 2), (4, 4), (0, 2), (0, 0), None],
    ]


@pytest.mark.parametrize("deck", [STARTER, ODD])
def test_the_first_card_of_a_round_does_what_it_showed(deck):
    rng, checked = Random(1), 0
    for seed in range(8):
        table, promised = dealt(people("A", "B", "C"), seed, deck=deck, cows=30), None
        while turns := [each for each in ENGINE.moves(table) if isinstance(each, m.Turn)]:
            view, move = ENGINE.view(table, ENGINE.view(table, EVERYONE).turn.id), rng.choice(turns)
            if isinstance(move, m.Steal | m.Scatter):
                move = max(turns, key=lambda each: view.rancher(each.victim).ranch)
            elif view.phase is PICK and not view.place:
                promised = not move.as_rope and prospect(
                    view, next(c for c in deck.cards if c.id == move.card)
                )
            elif promised and view.last_card:
                done = sum(each.cows for each in view.last_card if isinstance(each, KINDS[promised.verb]))
                assert promised.least <= done <= promised.most
                promised, checked = None, checked + 1
            table = ENGINE.apply(table, move, rng.choice).state
    assert checked > 30
