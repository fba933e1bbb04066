"""What Steam Thieves saves and links."""

from tableside.formats.links import LinkFormat
from tableside.formats.migrations.steam_thieves import crew_2, crew_3
from tableside.formats.samples import sample_save
from tableside.formats.saves import SaveFormat
from tableside.games.steam_thieves.state import Crew
from tableside.games.steam_thieves.thief import Thief

CREW = SaveFormat("steam-thieves", Crew, "Steam Thieves", migrations=(crew_2, crew_3))
SAMPLE = sample_save(CREW, since=3)
THIEF_LINK = LinkFormat("steam-thieves/c", Thief)

SAVES = CREW, SAMPLE
LINKS = (THIEF_LINK,)
