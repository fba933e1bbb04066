"""Visits every screen and dialog, with `name` as the user's text wherever there is some."""

from tests.browser.tour import (
    dice,
    goodnight_maus,
    neon_knights,
    round_up,
    sand_and_stars,
    steam_thieves,
    trinakum,
    wake,
)

# Each yields at every stop.
LEGS = [
    leg
    for each in (dice, neon_knights, round_up, trinakum, steam_thieves, sand_and_stars, goodnight_maus, wake)
    for leg in each.LEGS
]
