"""A neon heist."""

from tableside.games.common.ids import Id
from tableside.games.neon_knights.challenge import Adventure, Challenge, Story, Trial
from tableside.games.neon_knights.codes import read_code
from tableside.games.neon_knights.knight import Statistic

ADVENTURE = Adventure(
    Id("the-tuesday-job"),
    "The Tuesday Job",
    "Lethe Mutual lends money against memories. Last night it called in the whole district’s debt, and "
    "took a day: Tuesday, when Ferry Street voted to throw Lethe out. The day goes to auction at "
    "midnight. The knights have been hired by Auntie Socket, who does not know that she signed the loan "
    "herself, to pay for the flood wall.\n\n"
    "Keep it fast and bright. Whenever a plan needs something, let a player say in a flashback how they "
    "arranged it. Allow about three hours, with a break after the auction floor.",
    (
        Story(
            Id("wednesday"),
            "Wednesday, apparently",
            "Everyone on Ferry Street went to bed on Monday and woke on Wednesday. There is confetti in "
            "the gutters, and nobody knows why. In her noodle bar, Auntie Socket lays a receipt on the "
            "counter: ONE TUESDAY, REPOSSESSED. LETHE MUTUAL. “They sell it at midnight,” she says. “I "
            "want it back.”",
            "Go round the table: who are you, and what did you find in your pocket this morning that you "
            "cannot explain? Write the answers down. They all pay off in the last scene.\n\n"
            "Auntie is tiny, loud and feeds people when she is frightened. She knows that Lethe’s tower "
            "has an auction floor, a vault and a sacked clerk named Dim.",
            picture="art-noodles",
        ),
        Challenge(
            Id("market"),
            "The night market",
            "Dim the clerk has the tower’s plans. He sees you coming, drops his dumplings and bolts into "
            "six floors of stalls, steam and scooters.",
            "Dim thinks that they are bailiffs. Ask each player what stall they crash through, or who "
            "owes them a favour here.",
            read_code("6PPPMS"),
            success="You corner Dim in a shop that sells only umbrellas. He is so glad not to be arrested "
            "that he hands over the plans, and his old staff badge too.",
            failure="Dim gets away on a scooter, but his coat does not. The plans are in the lining. "
            "Overhead, a Lethe drone takes a very good picture of you all.",
            aim=85,
            picture="art-scooter",
        ),
        Trial(
            Id("forger"),
            "The forger’s price",
            "The auction is by invitation. Madame Carbon can copy anything, but she does not take money. "
            "“Tell me something true,” she says, “and make it worth my evening.”",
            "Let the player really tell it. Carbon adds a warning for free: the vault is run by an old "
            "machine called Nanny, who is lonely.",
            Statistic.NEGOTIATE,
            "Carbon wipes her eye and prints invitations for everyone, edged in real gold. You are now a "
            "duchess and her staff. Decide who is the duchess.",
            "“I have heard that one,” says Carbon, and prints something cheaper. You are tonight’s "
            "entertainment, and you go on at eleven.",
            picture="art-quill-ink",
        ),
        Story(
            Id("plan"),
            "The plan",
            "The plans cover three tables. Ninety floors of black glass: the lobby, with its scanners; "
            "the auction, on floor eighty; and above that the vault, drawn only as a circle. Somebody has "
            "pencilled beside it, WIPE YOUR FEET.",
            "Give them ten minutes to plan, and say yes to most of it. Ask each knight for their job in "
            "the crew and their disguise. Anyone who wants to fetch or build something makes a check: tap "
            "their portrait.",
            picture="art-modern-city",
        ),
        Challenge(
            Id("lobby"),
            "The lobby",
            "Marble, fountains and a queue. The arch ahead reads guilty thoughts, and the doorman has "
            "never forgotten a face. You have until the lift closes.",
            "If the drone got their picture, it is on the doorman’s desk, under his tea. The arch can be "
            "swamped: everyone here is guilty of something.",
            read_code("6PPMMMSS"),
            success="The arch blushes and waves you through. In the lift, a waiter’s master key is "
            "hanging just within reach.",
            failure="The arch shrieks, and you make the lift by a coat-tail. A voice says that Mr Sever, "
            "of Recoveries, will be with you shortly.",
            aim=70,
            picture="art-elevator",
        ),
        Trial(
            Id("catalogue"),
            "Lot nineteen",
            "The catalogue lists first kisses, last words and one whole summer. Clipped behind lot "
            "nineteen, Tuesday, is the loan that it paid for. The signature has been blacked out, but not "
            "well.",
            "The name is Auntie Socket’s. They learn it either way. She borrowed to build the flood wall, "
            "and Lethe took her memory of signing as its fee.",
            Statistic.ACUITY,
            "It says A. Socket, for one flood wall. You spot clause forty too: the loan is void if anyone "
            "tells Tuesday aloud on Ferry Street before dawn.",
            "You tilt it to the light and read A. Socket, just as a gloved hand takes it away. “Are we "
            "bidding?” asks Mr Sever. He will be watching you now.",
            picture="art-scroll-unfurled",
        ),
        Challenge(
            Id("auction"),
            "The auction floor",
            "“Lot nineteen!” The richest people in the city lift their paddles. Keep the bidding going, "
            "any way you can, until the stairs to the vault are open.",
            "Bidders: a general who wants a day off; twins who bid against each other; a child with a "
            "banker. Lethe’s director, Opal Vane, bids in secret to bury the vote.",
            read_code("7PMMSSSS"),
            success="The price passes that of the moon, the twins come to blows, and nobody sees you "
            "leave. Best of all, the director has just bid more than Lethe owns.",
            failure="“Sold!” The director has bought it herself, and orders it wiped at once. The guards "
            "run for the vault, and leave the stairs open behind them. Run faster.",
            aim=60,
            picture="art-gavel",
        ),
        Trial(
            Id("nanny"),
            "Nanny",
            "The vault is a nursery. Thousands of memories glow in jars, and a machine with twelve arms "
            "is dusting them and humming. “Visitors!” she says. “You have not come to take one of my "
            "little ones, have you?”",
            "Nanny believes that the memories were abandoned. Truth works better than lies. Offer each "
            "knight one jar with their own name on it: what is inside?",
            Statistic.INTERPRET,
            "You see it: she thinks that nobody wanted them. When you tell her, all twelve arms go still. "
            "Then she wraps Tuesday in a scarf, and starts packing the rest.",
            "You say the wrong thing, and she sends you to the corner. The corner is where she keeps "
            "Tuesday. It is warm, heavy, and wired to every alarm in the tower.",
            picture="art-mason-jar",
        ),
        Challenge(
            Id("down"),
            "Ninety floors down",
            "Shutters fall. Mr Sever steps from the lift with a dozen bailiffs, and each thing that they "
            "touch forgets what it is for. The street is a long way down.",
            "Round 1: the stairs forget to be stairs. Round 2: the outside of the tower, on a window "
            "cleaner’s cradle. Round 3: the river. A knight who is knocked out forgets their own name for "
            "a minute.",
            read_code("18PPPPPPPPMMMMSS"),
            tough=True,
            success="You land in a barge full of laundry, with the jar in one piece. Far above, Mr Sever "
            "has touched his own hat, and is wondering what it is.",
            failure="You reach the street, but the jar is cracked, and Tuesday is leaking out in a trail "
            "of music. Sever only has to follow it.",
            aim=70,
            picture="art-falling",
        ),
        Story(
            Id("auntie"),
            "What to tell Auntie",
            "Four in the morning. Auntie has kept the broth hot. She looks at the jar, and then at your "
            "faces. “You found out who did it,” she says. “Tell me, so that I can ban them for life.”",
            "No dice. Let the table argue, and give the quietest player the last word. If told, she sits "
            "down for the first time in living memory, then fetches her megaphone. If they missed clause "
            "forty, Dim turns up with it now.",
            picture="art-megaphone",
        ),
        Challenge(
            Id("dawn"),
            "Tell it before dawn",
            "The jar is open, and the day is coming back in scraps. Wake the street, piece it together "
            "and hold off Lethe’s vans until the whole story has been told.",
            "Each round, the sky is lighter and the vans are nearer. Bring back everyone whom they "
            "helped: Dim, Carbon, Nanny with a pram full of jars.",
            read_code("15PPPPPPMMMMMSSSSSSS"),
            tough=True,
            success="The last word is spoken as the sun clears the flood wall. Every contract in the "
            "tower turns to confetti, and Ferry Street remembers that it is free.",
            failure="The sun is up a sentence too soon, and the debt stands. But the street has heard "
            "enough. Somebody finds the ballot box, and they start to vote again.",
            aim=60,
            picture="art-sunrise",
        ),
        Story(
            Id("tuesday"),
            "Tuesday",
            "And now you remember it too: the vote, the band, the dancing on the tram stop. You put a "
            "hand in your pocket, and at last you know how that thing got there.",
            "Read back each player’s object from the first scene, and let them tell its story. End on "
            "Auntie, chalking up a new dish named after the crew. Ask them what is in it.",
            picture="art-party-popper",
        ),
    ),
)
