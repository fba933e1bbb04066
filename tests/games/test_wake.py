from dataclasses import replace
from fractions import Fraction

import pytest

from tableside.dice.sources import Given
from tableside.games.common.log import Fallen, ref
from tableside.games.wake import events as e
from tableside.games.wake import moves as m
from tableside.games.wake.checks import chances
from tableside.games.wake.moves import Use
from tableside.games.wake.rules import apply
from tableside.games.wake.state import Character, Group, Item
from tableside.limits import Refusal
from tests.cases import load

AXE = Item("axe", "Axe", 6)
ADA, SAM = Character("ada", "Ada"), Character("sam", "Sam", items=(AXE,))
GROUP = Group((ADA, SAM))


@pytest.mark.parametrize("case", load("companions")["wake_check"])
def test_known_chances(case):
    assert chances([case["die"]]) == {key: Fraction(value) for key, value in case["odds"].items()}


def test_the_highest_die_counts_and_all_step_down():
    done = apply(GROUP, m.Check(Use("ada", 0), (Use("sam", "axe"),)), Given([1, 5]))
    assert done.events == (
        e.Checked(ref(ADA), "Bash", Fallen("{1d10,1d6}kh1", (1, 5), 5), e.Result.SUCCESS),
        e.SteppedDown(ref(ADA), "Bash", 8),
        e.WoreOut(ref(SAM), ref(AXE)),
    )
    assert done.state.characters == (replace(ADA, dice=(8, 8, 6, 4, 4, 4)), replace(SAM, items=()))
    assert apply(done.state, m.CatchBreath("ada"), min).state.characters[0] == ADA


def test_a_d4_does_not_step_down():
    assert [type(each) for each in apply(GROUP, m.Check(Use("ada", 5)), Given([4, 0])).events] == [
        e.Checked,
        e.Prompted,
    ]


def test_a_stunt_comes_once_between_breaths_and_nobody_helps_themselves():
    stunt = m.Check(Use("ada", None))
    for group, move in (
        (apply(GROUP, stunt, Given([12])).state, stunt),
        (GROUP, m.Check(stunt.use, (Use("ada", 0),))),
    ):
        with pytest.raises(Refusal, match="one die"):
            apply(group, move, Given([12, 1]))


def test_loot():
    looted = [apply(GROUP, m.Loot("ada"), Given([face, 0])).events[-1] for face in range(1, 13)]
    assert [each.found for each in looted] == [None] * 4 + [6, 6, 8, 8, 10, 10, 12, 12]
    assert [each.or_med_kit for each in looted] == [False] * 8 + [True] * 4
