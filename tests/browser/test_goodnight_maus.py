from playwright.sync_api import expect

from tests.browser.adventuring import main_button_until_done, seeded


def test_the_sample_plays_to_its_end_offline_with_no_typing(offline):
    phone = seeded(offline)
    phone.tap(
        "~^Goodnight Maus", "Play a sample", "Play on", "~^Nettle", "Paws: empty slot 1", "Next", "Play on"
    )
    phone.tap("~^Enter Door gap", "~^Enter Pot stack")
    expect(phone.status).to_contain_text("Bin rat and Earwig")
    seeded(phone.reload()).tap("Next")
    for _ in "the fight", "the thimble", "the way home":
        phone.tap("Play on")
        main_button_until_done(phone)
    phone.tap("Play on", "Gain a level")
    expect(phone.status).to_contain_text("Level 2!")
    phone.tap("Next")
    phone.sees("The thimble rings again")
