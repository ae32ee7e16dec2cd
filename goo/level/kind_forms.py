"""Kinds of goo in YAML: the built-in table and a level's `kinds` block."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cache

from goo.errors import did_you_mean, quote
from goo.level import limits
from goo.level.field_types import (
    Block,
    Choice,
    Color,
    Flag,
    Form,
    KindName,
    Misfit,
    Number,
    Plain,
    Reading,
    Schema,
    Text,
    entries_of,
)
from goo.level.kinds import LOOKS, Kind
from goo.level.problems import Report
from goo.level.records import Key, Record
from goo.level.syntax import read_document
from goo.level.tree import Entries, Node
from goo.resources import ASSETS

BALL_MASS = Number(0.001, 1e6, "kg")
BALL_RADIUS = Number(0.01, 10, "m")

KIND = Record(
    "a kind",
    Kind,
    # A kind's name is its key in the block, so `like` can borrow that field while it is read.
    Key(
        "like",
        KindName(),
        "The kind that supplies whatever is left out.",
        "name",
        None,
        "the built-in kind of this name, or common",
    ),
    Key("about", Text(200), "A line that tells the player what it does."),
    Key("color", Color(), "Its colour."),
    Key("look", Choice(LOOKS), "Its silhouette."),
    Key("voice", Number(0.25, 4), "A factor on the pitch of its sounds."),
    Key("radius", BALL_RADIUS, "The size of one ball."),
    Key("mass", BALL_MASS, "The mass of one ball."),
    Key("inert", Flag(), "It never walks, attaches or is collected."),
    Key("climbs", Flag(), "It boards a structure and crawls over it."),
    Key("needs", Number(1, 8, whole=True), "The fewest strands with which it attaches."),
    Key("strands", Number(1, 8, whole=True), "The most strands that it makes."),
    Key("reach", Number(0.1, 20, "m"), "The longest strand that it makes."),
    Key("shortest", Number(0.05, 20, "m"), "A shorter new strand eases out to this."),
    Key("stiffness", Number(0.001, 1000), "A factor on springk and springkf."),
    Key("strength", Number(0.01, 1000), "A factor on breakstrain."),
    Key("rope", Flag(), "Its strands pull and never push."),
    Key("rigid", Flag(), "Its strands are rods, and load never snaps them."),
    Key("pluckable", Flag(), "It can be taken off a structure and used again."),
    Key("terminal", Flag(), "Nothing attaches to it, and nothing crawls along its strands."),
    Key("lift", Number(-1e4, 1e4, "N"), "Its pull against gravity, once attached."),
    Key("sticky", Flag(), "Once attached, it grips terrain and bodies."),
    Key("spikeproof", Flag(), "Spikes cannot hurt it."),
    Key("pulse", Number(0, 0.9), "The share by which its strands lengthen and shorten."),
    Key("period", Number(0.1, 3600, "s"), "The time of one pulse."),
    Key("flammable", Flag(), "Fire lights it and runs along its strands."),
    Key("blast", Number(0, 100, "m"), "How far it breaks things when it has burnt down."),
)


@dataclass(frozen=True)
class KindTable(Form):
    """Kinds by name. Each starts from a kind that is built in or defined above it."""

    inherited: Callable[[], Iterable[Kind]]

    def read(self, node: Node, reading: Reading) -> tuple[Kind, ...]:
        entries = entries_of(node)
        if len(entries) > limits.KINDS:
            raise Misfit(node, f"There are {len(entries):,} kinds here.", f"The limit is {limits.KINDS}.")
        known = {kind.name: kind for kind in self.inherited()}
        own: dict[str, Kind] = {}
        for key, value in entries:
            name = reading.attempt(KindName(), key, "kinds")
            if name in own:
                reading.report.add(key, f"The kind {quote(name)} is defined twice.", "Keep one of them.")
            elif not isinstance(value, Entries) and not self.is_nothing(value):
                reading.attempt(KIND, value, name)
                reading.unread.names.add(name)
            elif name is not None:
                own[name] = known[name] = self._read_kind(name, value, known, reading)
                reading.nodes[id(own[name])] = value
        return tuple(own.values())

    def _read_kind(self, name: str, node: Node, known: dict[str, Kind], reading: Reading) -> Kind:
        given = {} if self.is_nothing(node) else KIND.given(node, reading)
        values = KIND.values(given, reading)
        base = self._unstated_base(name)
        if (like := values.pop("name", None)) in known:
            base = known[like]
        elif like is not None:
            mend = did_you_mean(like, known) or "It must be built in, or defined above this one."
            reading.report.add(given["like"] or node, f"There is no kind {quote(like)}.", mend)
        return replace(base, name=name, **values)

    def _unstated_base(self, name: str) -> Kind:
        return next((kind for kind in self.inherited() if kind.name == name), Kind(name))

    def write(self, value: tuple[Kind, ...]) -> Plain:
        known = {kind.name: kind for kind in self.inherited()}
        written = Block()
        for kind in value:
            wordings = [_changes(self._unstated_base(kind.name), kind)]
            wordings += [{"like": name, **_changes(base, kind)} for name, base in known.items()]
            written[kind.name] = min(wordings, key=len)
            known[kind.name] = kind
        return written

    def describe(self) -> str:
        return "names, each with the keys of a kind"

    def schema(self) -> Schema:
        return {"type": "object", "additionalProperties": KIND.schema(), "maxProperties": limits.KINDS}


def _changes(base: Kind, kind: Kind) -> dict[str, Plain]:
    return KIND.differences(kind, {**vars(base), "name": kind.name})


@cache
def built_in_kinds() -> tuple[Kind, ...]:
    """The kinds that every level has, common goo first."""
    file = ASSETS / "kinds.yaml"
    reading = Reading(Report(str(file)))
    root = read_document(file.read_bytes(), reading.report).root
    kinds = reading.attempt(KindTable(tuple), root, "kinds") if root else ()
    reading.report.raise_if_any()
    return tuple(kinds)
