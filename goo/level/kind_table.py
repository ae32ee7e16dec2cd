"""Kinds of goo in YAML: the built-in table and a level's `kinds` block."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache

from goo.errors import did_you_mean, quote
from goo.level import limits
from goo.level.field_types import BlockMap, FieldError, FieldType, KindName, Plain, ReadContext, Schema, entries_of
from goo.level.kinds import Kind
from goo.level.problems import Report
from goo.level.records import RecordType
from goo.level.syntax import read_document
from goo.level.tree import Entries, Node
from goo.resources import ASSETS

KIND = RecordType(Kind)


@dataclass(frozen=True)
class KindTable(FieldType):
    """Kinds by name. Each starts from a kind that is built in or defined above it."""

    inherited: Callable[[], Iterable[Kind]]

    def read(self, node: Node, context: ReadContext) -> tuple[Kind, ...]:
        entries = entries_of(node)
        if len(entries) > limits.KINDS:
            raise FieldError(node, f"There are {len(entries):,} kinds here.", f"The limit is {limits.KINDS}.")
        known = {kind.name: kind for kind in self.inherited()}
        own: dict[str, Kind] = {}
        for key, value in entries:
            name = context.attempt(KindName(), key, "kinds")
            if name in own:
                context.report.add(key, f"The kind {quote(name)} is defined twice.", "Keep one of them.")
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
        return next((kind for kind in self.inherited() if kind.name == name), Kind(name))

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
