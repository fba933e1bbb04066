"""A ghost story."""

from tableside.games.common.ids import Id
from tableside.games.neon_knights.challenge import Adventure, Challenge, Story, Trial
from tableside.games.neon_knights.codes import read_code
from tableside.games.neon_knights.knight import Statistic

ADVENTURE = Adventure(
    Id("the-light-at-gannet-rock"),
    "The Light at Gannet Rock",
    "Forty years ago tonight, the keeper Edda Marsh left her lamp to pull her small son out of the sea. "
    "She saved him and drowned, the light failed, and the ferry Constance was lost with sixty aboard. The "
    "drowned have been looking for the harbour ever since. They mean no harm, but whatever they touch "
    "goes cold. The boy, Tam, is now the keeper. He has put out the light so that they will come for him.\n\n"
    "Speak quietly, and leave silences. This story has drowning and grief in it, so ask the table first. "
    "Allow about three hours, with a break after the knocking.",
    (
        Story(
            Id("dark"),
            "The light is out",
            "For forty years, the light on Gannet Rock has swept your bedroom ceilings. Tonight it "
            "stopped. The night ferry is due at four, with two hundred aboard, and the keeper does not "
            "answer the radio. There is one boat in the harbour, and you are the people who came down to "
            "it.",
            "Go round the table: who are you, and who is on that ferry that you cannot lose? Write the "
            "names down.\n\n"
            "Everyone knows that the keeper is Tam Marsh, that he never comes ashore, and that a ship was "
            "once wrecked there. The old people will not say more.",
            picture="art-lighthouse",
        ),
        Challenge(
            Id("crossing"),
            "The crossing",
            "A mile of black water, and fog so thick that you cannot see the bow. There are rocks on both "
            "sides. Somewhere beneath you, a bell is ringing.",
            "The bell is the Constance’s. Have someone count heads in the boat, and get one too many.",
            read_code("5PPPMM"),
            success="The keel slides onto shingle. As you climb out, you notice that the empty seat in "
            "the stern is soaking wet, and that someone has neatly coiled your rope.",
            failure="A rock opens the boat like a letter. You wade ashore with one lantern between you. "
            "Something under the water gave each of you a gentle push.",
            aim=85,
            picture="art-canoe",
        ),
        Trial(
            Id("kitchen"),
            "Supper for sixty",
            "The keeper’s door is open, and the stove is warm. Every cup, jar and tin in the house has "
            "been set out on the floor and filled with tea. The logbook lies on the table.",
            "There are sixty cups. Let them explore: a child’s oilskin, a woman’s boots, a passenger list "
            "worn soft. Ask each knight what they touch.",
            Statistic.ACUITY,
            "The same line ends each day for forty years: “They came closer.” Tonight’s says: “It was my "
            "fault, and I shall tell them so.” The key to the lamp room marks the page.",
            "The ink has run, and you can read only “my fault” and “the sea cave”. When you look up, the "
            "door has shut, and all sixty cups are empty.",
            picture="art-teapot",
        ),
        Challenge(
            Id("knocking"),
            "The knocking",
            "Three knocks at the door. Then at each shutter, then under the floor. Seawater creeps over "
            "the sill, and many polite voices ask if this is the harbour.",
            "Knock on the table. The drowned can be barred out, warded off or simply answered. They do "
            "not know that they are dead.",
            read_code("4PPPMMSSS"),
            success="The knocking stops. “So sorry to trouble you,” says a woman. “We will wait for the "
            "light.” Through the keyhole, you see them standing in rows in the sea.",
            failure="The door gives. They file through the room and through you, looking for their "
            "luggage, and leave frost on your bones. Each of you now has one memory that is not "
            "yours.",
            aim=70,
            picture="art-wooden-door",
        ),
        Story(
            Id("stairs"),
            "A hundred and twelve steps",
            "The stair winds up into the dark. Wet footprints go ahead of you, small and bare, with a "
            "woman’s beside them. On each landing is a window, and each window shows a different hour of "
            "one night, forty years ago.",
            "Show three windows: a boy on the rocks with a toy boat; a woman looking from her lamp to the "
            "sea; a lit ship, very close. Ask players to add what else they see. Then ask each: what "
            "would you have done?",
            picture="art-stairs",
        ),
        Trial(
            Id("edda"),
            "The woman in the lamp room",
            "The great lens is cold, and its heart, a prism as big as a loaf, is gone. A woman in a "
            "dripping jersey is striking match after match. “I only stepped out for a moment,” she says. "
            "“Is my boy all right?”",
            "This is Edda. She cannot leave the lamp, and has never learnt whether Tam lived: she does "
            "not know the grey man who works beside her.",
            Statistic.INTERPRET,
            "You understand that she does not know him, and you tell her who the old keeper is. “He got "
            "so tall,” she says. She gives you her matches, and a message: it was never his fault.",
            "You mention the ship, and she screams. Every pane bursts outward. In the wind, you see a "
            "lantern far below, going into the sea cave, and the tide going in after it.",
            picture="art-matchbox",
        ),
        Challenge(
            Id("cave"),
            "The sea cave",
            "Weed, ledges and a rising tide. The tunnels fork, and each one calls to you in the voice of "
            "somebody on tonight’s ferry.",
            "Use the names from the first scene. The voices are only the knights’ own fear, thrown back. "
            "The true way is the silent one.",
            read_code("6PPPMMMMS"),
            success="You take the one tunnel that is silent, and leave a line behind you for the way "
            "back. It opens on the ribs of a ship.",
            failure="You follow the voices, and the sea takes you off your feet. It throws you out, half "
            "drowned and with no lantern, among the ribs of a ship.",
            aim=60,
            picture="art-cave-entrance",
        ),
        Trial(
            Id("tam"),
            "Tam",
            "An old man sits in the wreck of the Constance, with the prism in his lap and the water at "
            "his waist. “I was six,” he says. “I went out after a toy. Sixty people. Let them have me, "
            "and they will rest.”",
            "He has forgotten tonight’s ferry. Let everyone speak before one knight rolls. If they bring "
            "Edda’s message, do not roll: enter a net of 1.",
            Statistic.NEGOTIATE,
            "He is quiet for a long time. “They only want the harbour?” he says. He stands up, and he is "
            "a keeper again. “What time is that ferry?”",
            "He shakes his head, but he holds out the prism. “Take it, then.” He will not walk, so you "
            "will have to carry him as well.",
            picture="art-ship-wreck",
        ),
        Challenge(
            Id("tide"),
            "Ahead of the tide",
            "The sea comes into the cave like a shoulder through a door. The drowned come with it, "
            "reaching for the prism. It is a long way up to the lamp.",
            "Round 1: the cave. Round 2: the rocks, in the open storm. Round 3: the stairs, with the "
            "water climbing behind. A knight who is knocked out sees the Constance as she was, warm and "
            "full of music.",
            read_code("18PPPPPPPPMMMSSS"),
            tough=True,
            success="You fall into the lamp room with the prism whole, and the sea stops one step below. "
            "Far out, a horn sounds.",
            failure="You reach the top, but the prism has struck the stair, and is in three pieces. "
            "Someone will have to hold them in place. A horn sounds, much too near.",
            aim=70,
            picture="art-big-wave",
        ),
        Challenge(
            Id("light"),
            "Two ships",
            "There are two ferries in the fog now, one living and one dead. Light the lamp, turn the "
            "great lens by hand, and call them both home.",
            "Each round, the living ferry is nearer the rocks. The drowned answer to their names, which "
            "are on the list from the kitchen. Ask each knight to call one.",
            read_code("15PPPPPPMMMMMMMSSSSS"),
            tough=True,
            success="The beam goes out like a road. The night ferry turns, with yards to spare. Behind "
            "her, with every window shining, the Constance comes into harbour at last.",
            failure="The light catches late. The ferry grounds on the shingle, and in the morning her "
            "passengers all tell of cold hands that carried them ashore. The Constance is still "
            "out there, but she has seen the way.",
            aim=60,
            picture="art-sunbeams",
        ),
        Story(
            Id("morning"),
            "Morning",
            "The fog lifts. In the lamp room, an old man and a young woman are looking at each other. She "
            "straightens his collar. Then there is only sunlight, and a wet patch on the floor, drying.",
            "Ask each player what they say to the one who was on the ferry. Then ask the table: Tam is "
            "going ashore, so who keeps the light now? Last of all, someone finds a toy boat on the "
            "beach.",
            picture="art-paper-boat",
        ),
    ),
)
