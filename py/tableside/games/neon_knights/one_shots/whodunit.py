"""A fairy-tale whodunit."""

from tableside.games.common.ids import Id
from tableside.games.neon_knights.challenge import Adventure, Challenge, Story, Trial
from tableside.games.neon_knights.codes import read_code
from tableside.games.neon_knights.knight import Statistic

ADVENTURE = Adventure(
    Id("who-ate-the-groom"),
    "Who Ate the Groom?",
    "A dragon is to marry a prince and end a long war. On the morning, all that is left of him is a pair "
    "of smoking boots.\n\n"
    "The truth: Chancellor Vellum, who sells fireproof roofs, turned Prince Aldous into a newt with a "
    "doctored toast, and scorched the boots with lamp oil. The newt fled to the kitchens, and is now "
    "inside the cake. Three clues point to Vellum: the oil, the green ink and the order for roofs. The "
    "knights get each one whatever they roll.\n\n"
    "Play every suspect large. Allow about three hours, with a break after the hoard.",
    (
        Story(
            Id("boots"),
            "A pair of boots",
            "At sunset, the dragon Marguerite will marry Prince Aldous, and a hundred years of war will "
            "end. At breakfast, his boots are found outside her door, empty and smoking. The Queen has "
            "sent for her army. Marguerite has sent for you. “I did not eat him,” she sobs. “I am on a "
            "diet for the dress.”",
            "Go round the table: who are you, whose side of the aisle are you on, and what gift did you "
            "bring? Any gift may turn out to be just the tool that they need.\n\n"
            "Name three suspects: Sir Brag, a dragon slayer facing retirement; Granny Scoria, the bride’s "
            "mother; and helpful Chancellor Vellum.",
            picture="art-boots",
        ),
        Challenge(
            Id("corridor"),
            "The scene of the crime",
            "Forty maids are advancing with mops, the guards have orders to admit nobody, and a goat is "
            "eating the evidence. Learn what you can, quickly.",
            "Clue one: lamp oil. Dragon fire would have melted the buckles. There are also two goblets, "
            "and tiny wet footprints.",
            read_code("5PPMMS"),
            success="The boots reek of lamp oil, which no dragon needs. Behind a curtain are two goblets, "
            "one still fizzing. Tiny wet footprints lead away downstairs.",
            failure="The goat gets most of it, but its breath smells of lamp oil, which no dragon needs. "
            "The guards march you off, and take your names for the Queen.",
            aim=85,
            picture="art-goat",
        ),
        Trial(
            Id("brag"),
            "Sir Brag",
            "The great dragon slayer is in the armoury, hiding something behind his back. “Last night? I "
            "was alone. Sharpening things. Ask anyone.”",
            "He is innocent. He has never slain anything, and was knitting the bride a very long scarf. "
            "He saw someone carry two goblets upstairs.",
            Statistic.INTERPRET,
            "That is shame, not guilt. It is knitting: a wedding present. He saw someone take two goblets "
            "upstairs, with green ink on their cuff. He will help if you call.",
            "You accuse him, and he bursts into tears and challenges you to a duel at sunset. “Go and "
            "bother the one with the goblets,” he sniffs, “and the green ink on their cuff.”",
            picture="art-wool",
        ),
        Challenge(
            Id("hoard"),
            "The mother of the bride",
            "Granny Scoria sleeps on a hill of gold, with the castle’s post under one claw. She hoards "
            "letters now. Coins slide, and she wakes up hungry.",
            "Clue three is in the post. Scoria dislikes the prince (“no meat on him”) but would never "
            "spoil her daughter’s day. She loves gossip, and will trade for it.",
            read_code("4PPPMMSSS"),
            success="You come away with an order for nine thousand fireproof roofs, “for when the war "
            "resumes”. It is dated last week, and written in green ink.",
            failure="You leave just ahead of the flames, with half a letter: “…thousand fireproof roofs, "
            "for when the war resumes”, in green ink. Scoria is now awake, and wants a word with "
            "the Queen.",
            aim=70,
            picture="art-gold-stack",
        ),
        Story(
            Id("lunch"),
            "A very tense lunch",
            "Dragons sit on one side of the hall, and nobles on the other. Through the window, you can "
            "see the army’s dust. Chancellor Vellum stops by, in long white gloves, to ask kindly how you "
            "are getting on, and to correct your place cards.",
            "Let them compare theories and question anyone, with checks. The corrections are in green "
            "ink, but say so only if someone looks. If they accuse Vellum now, he smiles: “Then where is "
            "the prince?” The Queen will believe nothing without her son.",
            picture="art-hot-meal",
        ),
        Trial(
            Id("goblet"),
            "The dregs",
            "The court wizard is at the hairdresser’s, but her workshop is unlocked. One bottle is "
            "missing from the shelf, and the ring that it left is still fizzing. There is one quick way "
            "to learn what it did.",
            "It is Essence of Newt. It becomes permanent at sunset, and is undone by a sincere “I do”. "
            "Side effects last as long as they are funny.",
            Statistic.MYSTICISM,
            "The fizz spells it out: Essence of Newt, permanent at sunset, undone by a wedding vow. The "
            "prince is alive, four inches long, and will make for somewhere damp and sweet.",
            "You taste it. You now have a tail, and a deep wish to be somewhere damp and sweet, like the "
            "kitchens. So, you realise, has the prince. The label says: permanent at sunset.",
            picture="art-potion-ball",
        ),
        Challenge(
            Id("kitchens"),
            "The kitchens",
            "Two hundred cooks, eleven ovens and a chef who throws things. Somewhere in here is a newt "
            "with a very small crown, and the soup calls for newt.",
            "There are thirty ordinary newts. The prince is the one who bows. However it goes, he panics "
            "and ends up in the cake.",
            read_code("6PPPPMMMSS"),
            success="You save him from the ladle, and he bows. Then he sees a white glove at the door, "
            "and dives into the wedding cake. You mark the spot: fifth tier, behind a rose.",
            failure="You save thirty newts, none of them royal. Then you see a tiny crown sink into the "
            "wedding cake, just as it is wheeled away. It has nine tiers.",
            aim=60,
            picture="art-cooking-pot",
        ),
        Trial(
            Id("vellum"),
            "An offer",
            "Vellum is waiting in the passage, with a purse for each of you. “Wars are sad,” he says, "
            "“but they are steady work. Why not take the afternoon off?” Behind his back, he is feeling "
            "for a lever.",
            "Let him talk for as long as they keep him at it. The lever releases the brake on the cake. "
            "It gets pulled either way.",
            Statistic.NIMBLENESS,
            "You snatch at his hand, and the glove comes off. Green ink, up to the cuff. He pulls the "
            "lever with his teeth, but now you have proof.",
            "He pulls the lever, and the floor drops you into the moat. As you climb out, you hear "
            "something very large begin to roll.",
            picture="art-lever",
        ),
        Challenge(
            Id("cake"),
            "The runaway cake",
            "Nine tiers, two tons, no brake. The cake is rolling down the castle hill with the prince "
            "inside, toward the pikes of the Queen’s army.",
            "Round 1: the grand staircase. Round 2: the market, and a man carrying a sheet of glass. "
            "Round 3: the drawbridge, going up. Sir Brag’s scarf is ninety feet long.",
            read_code("18PPPPPPPPMMMSSS"),
            tough=True,
            success="The cake stops an inch from the first pike. A sugar rose wobbles, and a newt climbs "
            "out and salutes his mother.",
            failure="The cake meets the army, and both lose. Under a foot of icing, you find the newt. "
            "The Queen, who is wearing the third tier, has you all arrested.",
            aim=70,
            picture="art-stairs-cake",
        ),
        Challenge(
            Id("trial"),
            "I suppose you wonder why",
            "The sun is touching the hills. The Queen has raised her sword, the dragons have breathed in, "
            "and Vellum has an answer for everything. Make your case.",
            "Have each player give one piece of the story before they roll. Vellum’s answers: everyone "
            "uses oil; the ink was stolen; that is just a newt. Damage is from objections, and sparks.",
            read_code("14PMMMMMMMSSSSSSSS"),
            tough=True,
            success="“Nine thousand roofs,” says the Queen. Vellum runs, and meets Granny Scoria coming "
            "the other way. Nobody asks her about it afterwards.",
            failure="Vellum slips away in the shouting, to sell roofs abroad. But Marguerite has seen the "
            "newt bow. “That is him,” she says. “I would know him anywhere.”",
            aim=60,
            picture="art-scales",
        ),
        Story(
            Id("vows"),
            "I do",
            "With a sliver of sun left, a dragon lowers her head to a newt on a cushion. The priest has "
            "fainted. Everyone turns to look at you.",
            "One knight conducts the wedding, and each of the others gives one line of the vows. The "
            "prince comes back, without his boots. End with the party: who catches the bouquet, and who "
            "dances with whom?",
            picture="art-diamond-ring",
        ),
    ),
)
