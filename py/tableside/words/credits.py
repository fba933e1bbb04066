"""Who made each game, and under what licence."""

UNOFFICIAL = (
    "Tableside is unofficial, and no game’s makers have endorsed it. Its rules help is in our own words."
)
ROUND_UP = "The rules that we have name no maker for Round Up, and list no cards. The starter deck is ours."
NEON_KNIGHTS = (
    "The rules that we have name no maker for Neon Knights. The sample party and adventure are ours."
)
TRINAKUM = "Trinakum is by Three Nine Press."
STEAM_THIEVES = (
    "Steam Thieves is by Three Nine Press. It stands on Blades in the Dark (bladesinthedark.com), by "
    "John Harper, "
    "from One Seven Design, under CC BY 3.0."
)
SAND_AND_STARS = "Sand & Stars is by Three Nine Press. It stands on Cairn, by Yochai Gal, under CC BY-SA 4.0."
GOODNIGHT_MAUS = (
    "Goodnight Maus is by Three Nine Press. It is a site for Mausritter (mausritter.com), by Isaac Williams, "
    "from Losing Games, whose SRD 2.3.1 is under CC BY 4.0."
)
WAKE = (
    "WAKE is by Three Nine Press. It stands on Breathless, by René-Pier Deshaies-Gélinas, from Fari RPGs "
    "(farirpgs.com). The SRD that we followed is under CC BY 4.0; its version 2.1 is under the ORC licence."
)
SOFTWARE = (
    "Tableside’s code is under the MIT licence. It runs on PyScript (Apache 2.0), Pyodide and "
    "micropip (MPL 2.0; "
    "source at github.com/pyodide), Python (PSF), idiomorph (0BSD), segno (BSD 3-clause) and "
    "charset-normalizer (MIT)."
)
ART = (
    "The pictures are from game-icons.net, by Lorc, Delapouite and its other artists, under CC BY 3.0 "
    "(creativecommons.org/licenses/by/3.0), in our colours. The heading faces are Alfa Slab One, Audiowide, "
    "Cinzel, El Messiri, Grandstander, IM Fell English SC and Staatliches, under the SIL Open Font Licence."
)

EVERYTHING = (
    UNOFFICIAL,
    ROUND_UP,
    NEON_KNIGHTS,
    TRINAKUM,
    STEAM_THIEVES,
    SAND_AND_STARS,
    GOODNIGHT_MAUS,
    WAKE,
    ART,
    SOFTWARE,
)
