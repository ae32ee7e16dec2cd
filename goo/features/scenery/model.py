from collections.abc import Iterator

from goo.geometry import Point
from goo.level.field_types import ANGLE, TURNING, Choice, Color, Flag, Name, Number, PictureFile
from goo.level.keys import FIRST, Component, Flaw, Listing, Thing, key, when
from goo.level.motifs import MOTIF
from goo.level.sequences import POINT, Size, Vector, Width
from goo.level.solids import Ground

LAYERS = ("back", "terrain", "bodies", "front")
EYE = 10.0  # metres from the camera to the plane of play


class Piece(Thing):
    noun = "a piece of scenery"
    section = "scenery"
    listing = Listing("Pictures and motifs in layers, which nothing touches.", most=5000, variants=True)
    framed = False
    cosmetic = True

    at: Point = key(POINT, "The middle of a picture, or the foot of a motif that stands.")
    angle: float = key(ANGLE, "Its turn, counter-clockwise.", default=0.0)
    mirror: bool = key(Flag(), "Its left and right are swapped.", default=False)
    depth: float = key(
        Number(-9, 10_000, "m"),
        "How far behind the play it is, or if negative in front. At 10 it slides half as fast as the level.",
        default=0.0,
    )
    viewpoint: Point | None = key(
        POINT, "Where the camera looks when it is seen at `at`.", default=None, unset="the middle of the level"
    )
    layer: str | None = key(
        Choice(LAYERS),
        "It is drawn behind terrain, over terrain, over bodies, or over goo. In a layer, the deepest come first.",
        default=None,
        unset="by its `depth` or `body`",
    )
    body: str | None = key(Name("body", vital=True), "The body that it rides on.", default=None)
    tint: str = key(Color(), "A colour that it is multiplied by.", default="#ffffff")
    alpha: float = key(Number(0, 1), "Its opacity.", default=1.0)
    haze: float | None = key(
        Number(0, 1), "How far it fades into the mist.", default=None, unset="none, or for a motif by its depth"
    )
    glows: bool = key(Flag(), "It gives light, and hides nothing.", default=False)
    tile: str | None = key(Choice(("across", "up", "both")), "It repeats along its own sides.", default=None)
    copies: int | None = key(
        Number(1, 1000, whole=True), "How often, to the right or upward.", default=None, unset="without end"
    )
    spacing: Point | None = key(Size(terse=True), "From one copy to the next.", default=None, unset="its size")
    spin: float = key(TURNING, "How fast it turns.", default=0.0)
    sway: float = key(Number(0, 180, "degrees"), "How far it rocks to either side.", default=0.0)
    bob: Point = key(Vector(("x", "y"), Number(-1000, 1000, "m")), "How far it moves to and fro.", default=(0.0, 0.0))
    period: float = key(Number(0.1, 3600, "s"), "The time of one sway or bob.", default=4.0)
    phase: float = key(Number(0, 1), "How far into that it starts.", default=0.0)
    drift: Point = key(
        Vector(("x", "y"), Number(-100, 100, "m/s")),
        "How it travels. Past one side of the level it comes back at the other.",
        default=(0.0, 0.0),
    )
    when: str | None = when("The trigger that makes it appear.")

    @property
    def drawn_in(self) -> str:
        return self.layer or ("bodies" if self.body else "front" if self.depth < 0 else "back")

    @property
    def parallax(self) -> float:
        """How fast it slides as the camera moves, where 1 is the level. A rider keeps to its body."""
        return 1.0 if self.body else EYE / (EYE + self.depth)

    def flaws(self) -> Iterator[Flaw]:
        if not self.tile and (self.copies or self.spacing):
            yield Flaw("copies" if self.copies else "spacing", "This piece does not repeat.", "Give it `tile`.")
        if self.body and any(self.drift):
            yield Flaw("drift", "This piece rides on a body, and would drift off it.", "Remove `body` or `drift`.")


class Picture(Piece):
    noun = "a scenery picture"

    picture: str = key(PictureFile(), "What it shows.", order=FIRST, kw_only=True)
    size: Point = key(Width(), "How large it is.", order=FIRST, kw_only=True)


class Motif(Piece):
    noun = "a scenery motif"

    motif: str = key(MOTIF, "What it shows, in the theme's colours.", order=FIRST, kw_only=True)
    size: Point = key(
        Size(each=Number(0.01, 100), terse=True), "Factors on its usual size.", default=(1.0, 1.0), order=FIRST
    )
    variant: int = key(Number(1, 4, whole=True), "Which of its paintings.", default=1)
    misty: bool = key(Flag(), "Its foot fades away, so that far off it needs no ground to stand on.", default=False)


class Facing(Component):
    hosts = (Ground,)

    picture: str | None = key(PictureFile(), "A picture that is stretched over it.", default=None, cosmetic=True)
    texture: str | None = key(PictureFile(), "A picture that tiles its face.", default=None, cosmetic=True)
    texture_size: float = key(Number(0.05, 1000, "m"), "The width of one tile.", default=4.0, cosmetic=True)
    bare: bool = key(Flag(), "Nothing grows on it, and its edge is smooth.", default=False, cosmetic=True)

    def flaws_on(self, host: Ground) -> Iterator[Flaw]:
        if self.picture and self.texture:
            yield Flaw("texture", "A picture would hide this texture.", "Remove `picture` or `texture`.")
