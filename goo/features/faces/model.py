from collections.abc import Iterator

from goo.features.faces.moods import MOODS
from goo.geometry import Point
from goo.level.field_types import ANGLE, Choice, Color, Flag, Name, Number, Radius, Text
from goo.level.keys import FIRST, Declared, Flaw, Listing, Namespace, Thing, key, when
from goo.level.records import ListOf, RecordType
from goo.level.sequences import POINT

MOOD = Choice(tuple(MOODS))
MOST_MOODS = 32
SECONDS_TO_NOTICE, LETTERS_A_SECOND = 1.1, 17.0  # an unhurried reader's
BRIEFEST = 1.6  # seconds


class MoodSwitch(Declared):
    noun = "a mood"

    when: str = key(Name("trigger"), "The trigger that brings it on.")
    mood: str = key(MOOD, "How the face looks while that is on.")


class Face(Thing):
    noun = "a face"
    section = "faces"
    listing = Listing("Eyes, brows and a mouth, which bring a thing to life.", most=100)
    namespace = Namespace("face")
    framed = False
    cosmetic = True

    at: Point | None = key(POINT, "Its middle at the start, unless it has a `ball`.", default=None)
    id: str | None = key(Name(), "The name by which speech refers to it.", default=None, order=FIRST)
    size: float | None = key(
        Radius(0.02, 200, "m"), "The radius of a head that it would fill.", default=None, unset="its ball's, or 1"
    )
    angle: float = key(ANGLE, "Its turn, counter-clockwise.", default=0.0)
    body: str | None = key(Name("body", vital=True), "The body that it rides on.", default=None)
    ball: str | None = key(Name("ball", vital=True), "The ball that wears it in place of its own eyes.", default=None)
    behind: bool = key(Flag(), "It is drawn behind terrain and bodies.", default=False)
    color: str | None = key(Color(), "The colour of its lids.", default=None, unset="its ball's, or stone grey")
    eyes: int = key(Number(0, 2, whole=True), "How many it has.", default=2)
    apart: float = key(Number(0.8, 8), "A factor on the distance between its eyes.", default=1.0)
    brows: bool = key(Flag(), "It has brows.", default=True)
    mouth: float = key(Number(0, 4), "A factor on the size of its mouth. With 0 it has none.", default=1.0)
    watches: str = key(Choice(("hand", "goo", "player")), "What it looks at. Of goo, the nearest.", default="hand")
    watches_ball: str | None = key(Name("ball"), "A ball that it looks at instead, while there is one.", default=None)
    watches_body: str | None = key(Name("body"), "The same, for a body.", default=None)
    mood: str = key(MOOD, "How it usually looks.", default="content")
    moods: tuple[MoodSwitch, ...] = key(
        ListOf(RecordType(MoodSwitch), MOST_MOODS), "Other moods. The last whose trigger is on holds.", default=()
    )
    won: str = key(MOOD, "Its mood once the level is won.", default="delighted")
    voice: float | None = key(
        Number(0.25, 4), "A factor on the pitch of its voice.", default=None, unset="its ball's, or by its size"
    )
    when: str | None = when("The trigger that makes it appear.")

    def flaws(self) -> Iterator[Flaw]:
        if self.at is None and self.ball is None:
            yield Flaw("at", "A face is either at a place or on a ball.", "Give it `at` or `ball`.")
        elif self.ball and self.body:
            yield Flaw("body", "This face is on both a ball and a body.", "Remove `ball` or `body`.")


class Line(Thing):
    noun = "a line of speech"
    section = "speech"
    listing = Listing("Words in a bubble, for a few seconds.", most=200)
    framed = False
    cosmetic = True

    text: str = key(Text(200, lines=True), "The words.")
    face: str | None = key(Name("face", vital=True), "The face that says it.", default=None, order=FIRST)
    ball: str | None = key(Name("ball", vital=True), "With no face, the ball that does.", default=None, order=FIRST)
    at: Point | None = key(POINT, "With neither, the place that it comes from.", default=None, order=FIRST)
    mood: str | None = key(MOOD, "The face's mood while it speaks.", default=None, unset="as it was")
    when: str | None = when("The trigger that prompts it.", unset="the start")
    won: bool = key(Flag(), "The win prompts it.", default=False)
    after: float = key(Number(0, 86_400, "s"), "How long after its prompt it begins.", default=0.0)
    lasts: float | None = key(
        Number(0.2, 600, "s"), "How long it shows.", default=None, unset="long enough to be read at ease"
    )
    repeats: bool = key(Flag(), "It is said each time that its trigger comes on, and not just once.", default=False)

    @property
    def speaker(self) -> tuple[str, str] | Point | None:
        return ("face", self.face) if self.face else ("ball", self.ball) if self.ball else self.at

    @property
    def seconds(self) -> float:
        return self.lasts or max(SECONDS_TO_NOTICE + len(self.text) / LETTERS_A_SECOND, BRIEFEST)

    def flaws(self) -> Iterator[Flaw]:
        if self.speaker is None:
            yield Flaw("text", "A line needs a speaker.", "Give it one of `face`, `ball` and `at`.")
        if self.mood and not self.face:
            yield Flaw("mood", "Only a face has moods.", "Give the speaker a face, and name that under `face`.")
        if self.when and self.won:
            yield Flaw("won", "This line waits for both a trigger and the win.", "Remove `when` or `won`.")
