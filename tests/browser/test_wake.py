from playwright.sync_api import expect


def test_the_sample_is_played_to_its_end_offline_with_no_typing(offline):
    """Real dice make the results known."""
    phone = offline
    phone.tap("~^WAKE", "Help", "~^Use real dice", "Close", "Play a sample", "Play on", "Roll Bash")
    phone.sees("Ines’s d10, for Bash")
    phone.tap("3")
    expect(phone.status).to_contain_text("Success, with a complication")
    phone.tap("Next", "Play on", "Loot with a d12", "9", "Take a med kit", "Next", "Play on")
    phone.reload().tap("Sneak d10", "Get help", "Dash d8", "Done", "Roll Sneak", "1", "7")
    expect(phone.status).to_contain_text("Ines’s Dash is now d6")
    phone.tap(
        "Next", "Play on", "Catch your breath", "Next", "Play on", "Stunt d12", "Roll Stunt", "12", "Next"
    )
    phone.sees("You make the ferry")
    phone.tap("Keep these characters")
    assert [each["name"] for each in phone.saved("wake")["characters"]] == ["Ines", "Dov", "Wren"]
