import random
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from tableside.games.neon_knights.best_split import best_split
from tableside.games.neon_knights.challenge import Challenge
from tableside.games.neon_knights.codes import Needs, read_code, read_split
from tableside.games.neon_knights.forecast import cost, unskilled
from tableside.games.neon_knights.knight import KINDS, Kind, Knight, Rules, Statistic
from tableside.games.neon_knights.odds import as_split, chance, nets, own_best, successes
from tableside.games.neon_knights.run import Plan, Run, Stage, resolve
from tableside.jobs import finish
from tests.cases import load

CASES = load("neon-knights-odds")
SETTINGS = [
    Rules(failures_cancel=cancel, carry_over=carry) for cancel in (False, True) for carry in (True, False)
]


def knights(skills):
    return tuple(Knight(f"k{n}", points=(p, 0, 0, m, s, 0)) for n, (p, m, s) in enumerate(skills))


def random_needs(rng, most):
    needs = Needs(rng.randint(0, 2 * most), *(rng.randint(0, most) for _ in range(3)))
    return needs if needs.size else Needs(1)


@pytest.mark.parametrize("case", CASES["nets"])
def test_known_nets(case):
    assert {str(net): str(share) for net, share in nets(case["points"] + 1).pmf.items()} == case["pmf"]


@pytest.mark.parametrize("case", CASES["challenges"])
def test_known_challenges(case):
    assert str(chance(read_code(case["code"]), read_split(case["split"]), case["rounds"])) == case["chance"]


@pytest.mark.parametrize("case", CASES["best_splits"])
def test_known_best_splits(case):
    assert str(finish(best_split(read_code(case["code"]), knights(case["party"]))).chance) == case["chance"]


@pytest.mark.parametrize("rules", SETTINGS)
def test_odds_agree_with_running_every_roll(rules):
    rng = random.Random(1)
    for _ in range(6):
        needs, statistics = random_needs(rng, 1), rng.choices(list(Statistic), k=3)
        party = tuple(
            Knight(f"k{n}", points=(1, 0, 1, 0, 0, 1), picked=each) for n, each in enumerate(statistics)
        )
        split = as_split(party, statistics)
        going, done = {(0, 0, 0): Fraction(1)}, Fraction(0)
        for rounds in (1, 2):
            before, going = going, Counter()
            for (gained, share), *rolled in product(
                before.items(), *(nets(1 + p).pmf.items() for _, p in split)
            ):
                run = Run(
                    Challenge("gate", needs=needs, tough=True),
                    plans=tuple(Plan(f"k{n}", net=net) for n, (net, _) in enumerate(rolled)),
                    gained=gained,
                )
                run = resolve(party, run, rules, None)[1]
                weight = share * rolled[0][1] * rolled[1][1] * rolled[2][1]
                if run.stage is Stage.COMPLETE:
                    done += weight
                else:
                    going[run.gained if rules.carry_over else (0, 0, 0)] += weight
            assert chance(needs, split, rounds, rules) == done


@pytest.mark.parametrize("rules", SETTINGS)
def test_the_best_split_is_the_best_of_all_splits(rules):
    rng = random.Random(2)
    for _ in range(40):
        party = knights([[rng.randint(0, 4) for _ in range(3)] for _ in range(rng.randint(1, 5))])
        needs, rounds = random_needs(rng, rng.randint(1, 3)), rng.randint(1, 3)
        options = [[knight.best_of(kind) for kind in KINDS] for knight in party]
        every = (chance(needs, as_split(party, picks), rounds, rules) for picks in product(*options))
        assert finish(best_split(needs, party, rounds, rules)).chance == max(every)


def test_another_die_never_hurts_which_the_search_relies_on():
    for dice in range(1, 121):
        fewer, more = successes(dice - 1, 90), successes(dice, 90)
        assert all(6 * sum(fewer[need:]) <= sum(more[need:]) for need in range(91))


def test_a_tie_for_best_statistic_joins_the_smaller_group():
    assert [each.kind for each in own_best(knights([(3, 3, 0), (4, 0, 0)]))] == [Kind.MENTAL, Kind.PHYSICAL]


def test_a_needed_kind_without_anyone_is_named():
    assert unskilled(read_code("PS"), knights([(1, 0, 0)])) == [Kind.SOCIAL]


def test_the_simulated_cost_agrees_with_a_case_worked_by_hand():
    # A hopeless challenge for six rounds. One die loses 1 on a 1, and takes damage on all but a 6.
    party = (Knight("k", points=(0, 4, 4, 4, 4, 4)),)
    hopeless = Challenge("gate", needs=Needs(social=1), tough=True)
    found = finish(cost(hopeless, party, [Statistic.MIGHT], Rules(), random.Random(1).choice))
    assert found.energy == pytest.approx(6, abs=2 * found.energy_error)
    assert found.knock_out == 0 < found.knock_out_error
