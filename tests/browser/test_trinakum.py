"""Trinakum's sample, offline, with no typing."""

import re

from playwright.sync_api import expect

BOTH_IN_VIEW = """() => [".tri-board", ".tri-turn"].every((each) => {
  const box = document.querySelector(each).getBoundingClientRect();
  return box.top >= 0 && box.bottom <= innerHeight;
}) && document.documentElement.scrollHeight <= innerHeight"""


def play_until_done(phone):
    """By the main button, or else by yielding. The dice are the phone's."""
    for _ in range(150):
        if phone.control("Next").count():
            return phone.tap("Next")
        main = phone.page.locator(".tri-turn .primary").or_(phone.page.locator(".tri-ends button").last).last
        phone.page.evaluate("timers.skip(1000)")
        main.click()
    raise AssertionError("The step never ends")


def test_the_sample_is_played_to_its_end(offline):
    offline.tap("~^Trinakum", "Play a sample", "Play on", "Move to column 2, row 5", "Next", "Play on")
    offline.tap("~^Raider, column")
    offline.sees("Raider: medium", "to drop")
    assert offline.page.evaluate(BOTH_IN_VIEW)
    offline.tap("~^Attack")
    expect(offline.status.first).to_contain_text("Rolled")
    offline.reload().tap("Next", "Play on")
    play_until_done(offline)
    offline.tap("Play on")
    offline.sees("Warlord joins")
    play_until_done(offline)
    expect(offline.page.get_by_role("heading", level=2).first).to_have_text(
        re.compile("The herd comes home|The ford is lost")
    )
    assert offline.stored("trinakum") is None
