from playwright.sync_api import expect

from tests.browser.adventuring import main_button_until_done, seeded


def test_the_sample_plays_to_its_end_offline_with_no_typing(offline):
    phone = seeded(offline)
    phone.tap("~^Sand & Stars", "Play a sample", "Play on", "~^Dexterity")
    expect(phone.status).to_contain_text("against DEX 11")
    phone.tap("Next", "Play on", "Ambush")
    phone.sees("Raider 47% to drop")
    seeded(phone.reload()).tap("~^Kesh and 1 more attack Raider")
    expect(phone.status).to_contain_text("Armour stops 1")
    main_button_until_done(phone)
    phone.tap("Play on", "~^Call the Dew", "Cast it")
    phone.sees("Fatigue 1")
    phone.tap("Next", "Play on", "Make camp")
    expect(phone.status).to_contain_text("Day 2")
    phone.tap("Next")
    phone.sees("The well is yours")
    phone.tap("Keep these characters")
    assert [who["name"] for who in phone.saved("sand-and-stars")["characters"]] == ["Kesh", "Tiziri", "Orrin"]
