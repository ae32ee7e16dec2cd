"""The names of the motifs that `goo.render.motifs` paints, and how large each usually is."""

from goo.level.field_types import Choice

# The metres that one unit of its painting covers, in scenery of size 1.
MOTIFS = {
    **dict.fromkeys(("tree", "bush", "tuft", "flower", "mushroom", "rock", "fence", "lamp", "post", "gear"), 1.0),
    **dict.fromkeys(("crystal", "scrap", "glowcaps", "creeper", "chain", "birds", "wave", "icicles"), 1.0),
    **dict.fromkeys(("fern", "reeds", "grove", "cottage", "boat", "pipework", "ringed_planet"), 2.0),
    **dict.fromkeys(("cloud", "wisp", "mist", "poplar", "stack", "headland", "shoal", "glitter", "factory"), 3.0),
    **dict.fromkeys(("windmill", "lighthouse", "chimney", "tank", "crane", "spire", "dish", "nebula"), 5.0),
    **dict.fromkeys(("kite", "fish", "jellyfish", "coral"), 1.2),
    **dict.fromkeys(("bunting", "lanterns", "sunflower", "stalactites", "moon", "glow", "comet"), 2.0),
    **dict.fromkeys(("cactus", "kelp", "toadstool", "standing_stones", "floating_island", "ribs"), 3.0),
    **dict.fromkeys(("hot_air_balloon", "airship", "whale", "barn", "ruin", "water_wheel", "statue", "culvert"), 3.0),
    **dict.fromkeys(("pine", "palm", "willow", "dead_tree", "iceberg", "shipwreck", "big_top", "observatory"), 4.0),
    **dict.fromkeys(("oak", "hill", "mesa", "waterfall", "aqueduct", "city", "cooling_tower", "rocket"), 5.0),
    **dict.fromkeys(("castle", "clock_tower", "ferris_wheel", "pylon", "mountain", "volcano"), 6.0),
    **dict.fromkeys(("rainbow", "aurora", "sunbeams"), 7.0),
    **{"snowman": 2.0, "cog": 2.0, "chalet": 3.0, "fir": 4.0, "great_clock": 4.0, "cableway": 7.0},
}


class MotifName(Choice):
    options: tuple[str, ...] = tuple(sorted(MOTIFS))

    def describe(self) -> str:
        return "the name of a motif, such as tree"


MOTIF = MotifName()
SMALL_MOTIF = Choice(tuple(sorted(name for name, metres in MOTIFS.items() if metres < 2)))
