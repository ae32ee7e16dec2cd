"""The names of the motifs that `goo.render.motifs` paints, and how large each usually is."""

from goo.level.field_types import Choice

# The metres that one unit of its painting covers, in scenery of size 1.
MOTIFS = {
    **dict.fromkeys(("tree", "bush", "tuft", "flower", "mushroom", "rock", "fence", "lamp", "post", "gear"), 1.0),
    **dict.fromkeys(("crystal", "scrap", "creeper", "chain", "birds", "wave"), 1.0),
    **dict.fromkeys(("fern", "reeds", "grove", "cottage", "boat", "pipework", "ringed_planet"), 2.0),
    **dict.fromkeys(("cloud", "wisp", "mist", "poplar", "stack", "headland", "shoal", "glitter", "factory"), 3.0),
    **dict.fromkeys(("windmill", "lighthouse", "chimney", "tank", "crane", "spire", "dish", "nebula"), 5.0),
}


class MotifName(Choice):
    options: tuple[str, ...] = tuple(sorted(MOTIFS))

    def describe(self) -> str:
        return "the name of a motif, such as tree"


MOTIF = MotifName()
