"""The last screen is shown while Python loads."""

import pytest
from playwright.sync_api import expect

# Python is held back until the test lets it go.
HOLD = """if (sessionStorage.hold) {
  const { instantiate } = WebAssembly, held = new Promise((go) => (window.go = go));
  WebAssembly.instantiate = (...given) => held.then(() => instantiate(...given));
}"""
KEPT = "JSON.parse(localStorage.getItem('tableside-last-screen'))?.html ?? ''"


@pytest.fixture
def phone(offline):
    offline.context.add_init_script(HOLD)
    return offline


def reopen(phone, words, meanwhile=None):
    for _ in range(200):
        if words in (kept := phone.page.evaluate(KEPT)) and bool(words) == bool(kept):
            break
        phone.settle()
    if meanwhile:
        phone.page.evaluate(meanwhile)
    phone.page.evaluate("sessionStorage.hold = 1")
    phone.page.reload()
    expect(phone.page.locator("h1")).to_be_visible()


def start(phone):
    assert phone.page.locator("html").get_attribute("data-ready") is None
    phone.page.evaluate("go()")
    phone.wait_for("ready")


def test_it_can_be_read_at_once_and_a_tap_is_carried_out_only_if_it_means_the_same(phone):
    phone.open("#/round-up/scoreboard").tap("Start", "Red", "Take 1 for Red")
    reopen(phone, "Red took 1 cow")
    phone.sees("Red took 1 cow")
    phone.tap("Take 1 for Red", "Take 1 for Red", "End round", "End round")
    start(phone)
    board = phone.saved("round-up-scoreboard")["board"]
    assert (board["ranches"][0], board["round"]) == (3, 2)

    name = "tableside:round-up-scoreboard"
    reopen(phone, "Round 2", f"localStorage['{name}'] = localStorage['{name}'].replace('[3,', '[9,')")
    phone.tap("End round")
    start(phone)
    phone.sees("your last tap was not carried out")
    assert phone.saved("round-up-scoreboard")["board"]["round"] == 2


def test_a_file_is_carried_out_and_a_tap_behind_a_dialog_is_owned_up_to(phone):
    phone.open("#/saves")
    reopen(phone, "Restore a backup")
    phone.upload("Restore a backup", b'{"tableside_backup": 1, "saves": {}, "spares": []}')
    start(phone)
    phone.sees("It holds no saves")

    phone.open("#/roll")
    reopen(phone, "Systems")
    phone.tap("More", "Roll")
    start(phone)
    phone.sees("your last tap was not carried out")


def test_the_caret_stays_where_it_was_put(phone):
    phone.open("#/roll")
    reopen(phone, "Systems")
    phone.type("Dice", "d6+2")
    phone.page.keyboard.press("Home")
    phone.page.keyboard.type("1")
    start(phone)
    phone.page.keyboard.type("2")
    expect(phone.field("Dice")).to_have_value("12d6+2")


def test_a_tap_on_dice_that_have_since_been_thrown_again_is_dropped(phone):
    phone.open("#/roll").type("Dice", "5d20")
    phone.tap("Roll")
    reopen(phone, "Crit")
    phone.tap("Roll", "Roll", "Crit", "Half")
    start(phone)
    phone.sees("your last 2 taps were not carried out")
    assert len(phone.saved("history")["entries"]) == 3


def test_a_second_tap_after_a_pause_counts(phone):
    phone.open("#/roll").type("Dice", "d20+5")
    reopen(phone, "d20+5")
    phone.tap("Advantage")
    phone.page.wait_for_timeout(450)
    phone.tap("Advantage")
    start(phone)
    expect(phone.control("Undo: no advantage")).to_be_visible()
    expect(phone.field("Dice")).to_have_value("d20+5")


def test_time_passing_changes_no_taps_meaning(phone):
    phone.open("#/roll").type("Dice", "2d6")
    phone.tap("Roll", "History")
    phone.context.add_init_script("{ const { now } = Date; Date.now = () => now() + 200_000 }")
    reopen(phone, "just now")
    phone.tap("Roll 2d6 again")
    start(phone)
    assert len(phone.saved("history")["entries"]) == 2
    phone.tap("History")
    phone.sees("3 minutes ago")


def name_and_start_after(phone, first):
    phone.open("#/round-up")
    reopen(phone, "Full game")
    phone.tap(first)
    phone.page.get_by_role("textbox").first.fill("Cy")
    phone.tap("~^Start")
    start(phone)


def test_taps_and_typing_go_on_after_a_choice(phone):
    name_and_start_after(phone, "~^Quick game")
    phone.tap("Cy")
    phone.sees("I am Cy")


def test_typing_that_is_dropped_is_named(phone):
    name_and_start_after(phone, "Add a player")
    phone.sees("so “Cy” was not entered, and your last tap was not carried out")


def test_the_home_screen_leads_to_the_kept_game_before_python_is_up(phone):
    phone.open("#/round-up/scoreboard").tap("Start", "Red", "Take 1 for Red", "End round")
    phone.page.wait_for_function("() => /round 2/i.test(localStorage['tableside-home-screen'])")
    reopen(phone, "Round 2", "history.replaceState(null, '', '#/')")
    phone.tap("~^Back to Round Up")
    expect(phone.control("End round")).to_be_visible()
    start(phone)


def test_it_is_never_a_hand_or_another_releases_markup(phone):
    phone.open("#/round-up")
    older = "early.release.id = 'older'; tableside.remember('Older markup')"
    reopen(phone, "Play the bots", f"{older}; new Promise((done) => setTimeout(done, 1100))")
    assert phone.page.evaluate(KEPT) == "Older markup"
    expect(phone.page.locator("body")).not_to_contain_text("Older markup")
    start(phone)
    phone.tap("Play the bots")
    reopen(phone, "")
    expect(phone.page.locator(".card")).to_have_count(0)
    assert phone.page.evaluate(KEPT) == ""
