"""Ideas for complications. They are ours, and fit any check in any place."""

from tableside.games.wake.events import Trouble

PROMPTS = {
    Trouble.SNAG: (
        "It is loud, and something hears.",
        "It hurts: take 1 stress.",
        "It takes far too long.",
        "You are cut off from the others.",
        "Something falls from your pack.",
        "The way back is gone.",
        "You leave a trail.",
        "A close call: take 1 stress.",
        "A friend is put in harm’s way.",
        "You end up out in the open.",
        "Your light goes out.",
        "You see something awful: take 1 stress.",
    ),
    Trouble.HERE: (
        "The floor starts to give.",
        "A door that you shut is open.",
        "Something grabs an ankle.",
        "An alarm goes off overhead.",
        "Smoke rolls in.",
        "A stranger wants your pack, now.",
        "Water pours through the wall.",
        "One of the shapes on the floor sits up.",
        "The shelves come down across the exit.",
        "A dog finds you, and will not stop barking.",
        "A child runs past, chased.",
        "They were waiting in the ceiling.",
    ),
    Trouble.AHEAD: (
        "Wet footprints lead where you are going.",
        "The birds ahead have gone quiet.",
        "Someone has moved the road signs.",
        "A radio is reading out your names.",
        "You smell gas.",
        "A lamp blinks twice from a roof.",
        "The bridge ahead is groaning.",
        "This camp was left in a hurry.",
        "A storm is an hour off.",
        "Fresh chalk on the wall says TURN BACK.",
        "An engine is coming closer.",
        "The crowd outside has turned to face one way.",
    ),
}


def prompt(trouble: Trouble, row: int) -> str:
    ideas = PROMPTS[trouble]
    return f"Our idea: {(idea := ideas[row % len(ideas)])[0].lower()}{idea[1:]}"
