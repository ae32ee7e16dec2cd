"""Kinds of goo, as data. The built-in ones are in `assets/kinds.yaml`; a level may add its own."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import islice

from goo.errors import did_you_mean, quote
from goo.level import limits
from goo.level.field_types import (
    BlockMap,
    Choice,
    Color,
    FieldType,
    Flag,
    KindName,
    Number,
    PictureFile,
    Plain,
    ReadContext,
    Schema,
    Text,
)
from goo.level.keys import Flaw, Namespace, Thing, key
from goo.level.problems import FieldError, Report
from goo.level.records import RecordType
from goo.level.syntax import read_document
from goo.level.tree import Entries, Node, entries_of
from goo.numerals import format_number
from goo.resources import ASSETS

LOOKS: tuple[str, ...] = ("round", "leafy", "drop", "balloon", "burr", "shell", "nut", "ribbed", "wick", "bomb")
LOOKS += ("glass", "roller", "parcel", "block", "jelly", "hose", "nozzle", "sponge", "fleece", "painter", "beret")
BALL_MASS = Number(0.001, 1e6, "kg")
BALL_RADIUS = Number(0.01, 10, "m")


class Kind(Thing):
    """The defaults are those of common goo. Each flag and number reaches the rules as a trait."""

    noun = "a kind"
    section = "kinds"
    namespace = Namespace("kind", "name")

    # In a file the name is the kind's key in the block, which leaves this field free for `like` while it is read.
    name: str = key(
        KindName(of=""),
        "The kind that supplies whatever is left out.",
        name="like",
        in_file=None,
        unset="the built-in kind of this name, from common to marble, or else common",
    )
    about: str = key(Text(200), "A line that tells the player what it does.", default="")
    color: str = key(Color(), "Its colour.", default="#2b2440")
    look: str = key(Choice(LOOKS), "Its silhouette.", default="round")
    picture: str | None = key(PictureFile(), "A picture in place of its look.", default=None, cosmetic=True)
    picture_size: float = key(Number(0.5, 1.7), "Its longer side, in balls' widths.", default=1.0, cosmetic=True)
    eyes: bool = key(Flag(), "It has the game's eyes.", default=True, cosmetic=True)
    strand_picture: str | None = key(
        PictureFile(), "A picture that is stretched along its strands, left to right.", default=None, cosmetic=True
    )
    voice: float = key(Number(0.25, 4), "A factor on the pitch of its sounds.", default=1.0)
    radius: float = key(BALL_RADIUS, "The size of one ball.", default=0.15)
    mass: float = key(BALL_MASS, "The mass of one ball.", default=1.0)
    inert: bool = key(Flag(), "It never walks, attaches or is collected.", default=False)
    climbs: bool = key(Flag(), "It boards a structure and crawls over it.", default=True)
    needs: int = key(Number(1, 8, whole=True), "The fewest strands with which it attaches.", default=2)
    strands: int = key(Number(1, 8, whole=True), "The most strands that it makes.", default=2)
    reach: float = key(Number(0.1, 20, "m"), "The longest strand that it makes.", default=1.4)
    shortest: float = key(Number(0.05, 20, "m"), "A shorter new strand eases out to this.", default=1.0)
    stiffness: float = key(Number(0.001, 1000), "A factor on springk and springkf.", default=1.0)
    strength: float = key(Number(0.01, 1000), "A factor on breakstrain.", default=1.0)
    rope: bool = key(Flag(), "Its strands pull and never push.", default=False)
    rigid: bool = key(Flag(), "Its strands are rods, and load never snaps them.", default=False)
    pluckable: bool = key(Flag(), "It can be taken off a structure and used again.", default=False)
    terminal: bool = key(Flag(), "Nothing attaches to it, and nothing crawls along its strands.", default=False)
    lift: float = key(Number(-1e4, 1e4, "N"), "Its pull against gravity, once attached.", default=0.0)
    sticky: bool = key(Flag(), "Once attached, it grips terrain and bodies.", default=False)
    spikeproof: bool = key(Flag(), "Spikes cannot hurt it.", default=False)
    pulse: float = key(Number(0, 0.9), "The share by which its strands lengthen and shorten.", default=0.0)
    period: float = key(Number(0.1, 3600, "s"), "The time of one pulse.", default=3.0)
    flammable: bool = key(Flag(), "Fire lights it and runs along its strands.", default=False)
    blast: float = key(Number(0, 100, "m"), "How far it breaks things when it has burnt down.", default=0.0)

    @property
    def has_eyes(self) -> bool:
        return self.look != "glass"

    def stored_goo(self) -> dict[str, int]:
        return {name: count for part in self.components() for name, count in part.stored_goo().items()}

    def flaws(self) -> Iterator[Flaw]:
        if self.needs > self.strands:
            cause = f"{quote(self.name)} needs {self.needs} strands and makes at most {self.strands}."
            yield Flaw("strands", cause, "Lower `needs` or raise `strands`.")
        if self.shortest > self.reach:
            shortest = format_number(self.shortest)
            cause = f"The `shortest` strand of {quote(self.name)}, {shortest} m, is beyond its `reach`."
            yield Flaw("reach", cause, "Lower `shortest` or raise `reach`.")


KIND = RecordType(Kind)
# So many came with the format. An older level may have used a later one's name for its own, so those need `like`.
FIRST_KINDS = 11


class KindTable(FieldType):
    """Kinds by name. Each starts from a kind that is built in or defined above it."""

    inherited: Callable[[], Iterable[Kind]]

    def read(self, node: Node, context: ReadContext) -> tuple[Kind, ...]:
        entries = entries_of(node)
        if len(entries) > limits.KINDS:
            raise FieldError(node, f"There are {len(entries):,} kinds here.", f"The limit is {limits.KINDS}.")
        known = {kind.name: kind for kind in self.inherited()}
        own: dict[str, Kind] = {}
        for label, value in entries:
            name = context.attempt(KindName(), label, "kinds")
            if name in own:
                context.report.add(label, f"The kind {quote(name)} is defined twice.", "Keep one of them.")
            elif not isinstance(value, Entries) and not self.is_nothing(value):
                context.attempt(KIND, value, name)
                context.unread.names.add(name)
            elif name is not None:
                own[name] = known[name] = self._read_kind(name, value, known, context)
                context.nodes[id(own[name])] = value
        return tuple(own.values())

    def _read_kind(self, name: str, node: Node, known: dict[str, Kind], context: ReadContext) -> Kind:
        given = {} if self.is_nothing(node) else KIND.given(node, context)
        values = KIND.values(given, context)
        base = self._unstated_base(name)
        if (like := values.pop("name", None)) in known:
            base = known[like]
        elif like is not None:
            mend = did_you_mean(like, known) or "It must be built in, or defined above this one."
            context.report.add(given["like"] or node, f"There is no kind {quote(like)}.", mend)
        return base.changed(name=name, **values)

    def _unstated_base(self, name: str) -> Kind:
        return next((kind for kind in islice(self.inherited(), FIRST_KINDS) if kind.name == name), Kind(name))

    def write(self, value: tuple[Kind, ...]) -> Plain:
        known = {kind.name: kind for kind in self.inherited()}
        written = BlockMap()
        for kind in value:
            wordings = [changes(self._unstated_base(kind.name), kind)]
            wordings += [{"like": name, **changes(base, kind)} for name, base in known.items()]
            written[kind.name] = min(wordings, key=len)
            known[kind.name] = kind
        return written

    def describe(self) -> str:
        return "names, each with the keys of a kind"

    def schema(self) -> Schema:
        return {"type": "object", "additionalProperties": KIND.schema(), "maxProperties": limits.KINDS}


def changes(base: Kind, kind: Kind) -> dict[str, Plain]:
    """The keys in which a kind differs from another."""
    return KIND.differences(kind, {field: getattr(base, field) for field in KIND.defaults} | {"name": kind.name})


@cache
def built_in_kinds() -> tuple[Kind, ...]:
    """The kinds that every level has, common goo first."""
    file = ASSETS / "kinds.yaml"
    context = ReadContext(Report(str(file)))
    root = read_document(file.read_bytes(), context.report).root
    kinds = context.attempt(KindTable(tuple), root, "kinds") if root else ()
    context.report.raise_if_any()
    return tuple(kinds)
