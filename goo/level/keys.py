"""How a key of the level format is declared: on the dataclass field that it fills.

The reader, the writer, the JSON Schema, the manual's tables and the editor all go by these declarations.
"""

from collections.abc import Iterator
from dataclasses import MISSING, dataclass, fields, replace
from dataclasses import field as dataclass_field
from functools import cache
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple, Self, TypeVar, dataclass_transform

from goo import registry
from goo.level import limits
from goo.level.field_types import FieldType, Name

_REQUIRED = object()
FIRST, LAST = -1, 1  # for a key's `order`

AnyComponent = TypeVar("AnyComponent", bound="Component")


@dataclass(frozen=True)
class Key:
    name: str
    type: FieldType
    help: str
    field: str = ""  # the dataclass field that it fills
    default: Any = _REQUIRED
    unset: str = ""  # what leaving it out means, where the default does not say
    makes: Any = None  # where several keys fill one field, the class of the value that this one gives it
    order: int = 0
    cosmetic: bool = False  # it changes nothing in play, so records and saved games outlive a change to it
    component: Any = None  # the class that declares it, if a feature adds it to another

    @property
    def required(self) -> bool:
        return self.default is _REQUIRED

    def applies_to(self, item: Any) -> bool:
        return self.makes is None or isinstance(getattr(item, self.field), self.makes)


def key(
    field_type: FieldType,
    help: str,
    *,
    default: Any = MISSING,
    default_factory: Any = MISSING,
    name: str = "",
    unset: str = "",
    in_file: Any = MISSING,
    order: int = 0,
    kw_only: bool = False,
    cosmetic: bool = False,
) -> Any:
    """Declare a field and its key, whose `name` is the field's unless given.

    `in_file` is the value of a key that a file leaves out, where that is not the field's own default.
    """
    usual = default if default_factory is MISSING else default_factory()
    in_file = next((value for value in (in_file, usual) if value is not MISSING), _REQUIRED)
    declared = Key(name, field_type, help, default=in_file, unset=unset, order=order, cosmetic=cosmetic)
    metadata = {"keys": (declared,)}
    return dataclass_field(default=default, default_factory=default_factory, metadata=metadata, kw_only=kw_only)


def when(help: str, *, unset: str = "always") -> Any:
    """Declare the field that makes a thing wait for a trigger."""
    return key(Name("trigger"), help, default=None, unset=unset, kw_only=True)


def one_of(*keys: Key) -> Any:
    """Declare a field that exactly one of several keys must fill."""
    return dataclass_field(metadata={"keys": keys})


class Flaw(NamedTuple):
    """Something wrong with one record."""

    key: str
    cause: str
    mend: str


@dataclass_transform(frozen_default=True, field_specifiers=(key, one_of, dataclass_field))
@dataclass(frozen=True)
class Declared:
    """A mapping in a level's file. Every subclass is a frozen dataclass."""

    noun: ClassVar[str]  # for messages, with its article
    shorthand: ClassVar[str] = ""  # a key whose value may be written in place of the whole mapping
    carries: ClassVar[bool] = False  # it may lift goo, so the amount of goo sets no limit to a tower's height

    # The fields that features add, with their values, sorted. One that has its default is left out.
    extras: tuple[tuple[str, Any], ...] = dataclass_field(default=(), kw_only=True)

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)

    if not TYPE_CHECKING:  # so that only code which goes by the keys can reach an added field by name

        def __getattr__(self, name):
            if name.startswith("_") or name not in self._added():
                raise AttributeError(f"{type(self).__name__} has no field {name!r}")
            return dict(self.extras).get(name, self._added()[name].default)

    @classmethod
    @cache
    def keys(cls) -> dict[str, Key]:
        """By name, in the order in which they are written."""
        found = *cls.own_keys().values(), *cls._added().values()
        return {each.name: each for each in sorted(found, key=lambda each: each.order)}

    @classmethod
    @cache
    def own_keys(cls) -> dict[str, Key]:
        """Without those that features add, so no feature is imported."""
        own = (
            replace(each, name=each.name or field.name, field=field.name)
            for field in fields(cls)
            for each in field.metadata.get("keys", ())
        )
        return {each.name: each for each in own}

    @classmethod
    @cache
    def keys_of(cls, *sorts: type[FieldType]) -> list[Key]:
        return [each for each in cls.keys().values() if isinstance(each.type, sorts)]

    @classmethod
    @cache
    def cosmetic_keys(cls) -> list[Key]:
        return [each for each in cls.keys().values() if each.cosmetic]

    @classmethod
    @cache
    def _added(cls) -> dict[str, Key]:
        return {each.field: each for each in cls.added_keys()}

    @classmethod
    def added_keys(cls) -> Iterator[Key]:
        for component in registry.subclasses("model", Component):
            if cls in component.hosts:
                yield from (replace(each, component=component) for each in component.keys().values())

    @classmethod
    def of(cls, **values: Any) -> Self:
        """As the constructor, which takes no added fields."""
        return cls(**cls._with_extras((), values))

    def changed(self, **values: Any) -> Self:
        """As `dataclasses.replace`, which takes no added fields."""
        return replace(self, **self._with_extras(self.extras, values))

    @classmethod
    def _with_extras(cls, extras: tuple[tuple[str, Any], ...], values: dict[str, Any]) -> dict[str, Any]:
        added = cls._added()
        if added.keys().isdisjoint(values):
            return values
        merged = dict(extras) | {name: value for name, value in values.items() if name in added}
        stated = sorted((name, value) for name, value in merged.items() if value != added[name].default)
        return {name: value for name, value in values.items() if name not in added} | {"extras": tuple(stated)}

    def values_of(self, sort: type[FieldType], required: bool = False) -> list[Any]:
        """Those of its keys of some type, where they are not None."""
        keys = (key for key in self.keys_of(sort) if key.required or not required)
        return [value for key in keys if (value := getattr(self, key.field)) is not None]

    def get(self, component: type[AnyComponent]) -> AnyComponent | None:
        """None if it states none of the component's keys."""
        stated = {name: value for name, value in self.extras if name in component.__dataclass_fields__}
        return component(**stated) if stated else None

    def components(self) -> list["Component"]:
        kinds = dict.fromkeys(self._added()[name].component for name, _ in self.extras)
        return [found for kind in kinds if kind and (found := self.get(kind))]

    def stored_goo(self) -> dict[str, int]:
        """By kind, how many balls it has inside it at the start."""
        return {}

    def completed(self) -> Self:
        """What was just read, with whatever a file may leave to be worked out."""
        return self

    def abridged(self) -> Self:
        """The reverse, for writing."""
        return self

    def flaws(self) -> Iterator[Flaw]:
        """Why it cannot be played, beyond what the types of its keys refuse."""
        return iter(())


class Component(Declared):
    """Keys that a feature adds to other records, as `gravity` to terrain. Each has a default, which turns it off."""

    hosts: ClassVar[tuple[type[Declared], ...]]

    @classmethod
    def suits(cls, host: Any) -> bool:
        """Whether the editor offers it."""
        return True

    def flaws_on(self, host: Any) -> Iterator[Flaw]:
        return iter(())

    @classmethod
    def flaws_in(cls, level: Any) -> Iterator[tuple[str, int, Flaw]]:
        """Those that show only in a whole level, each with the section and index of the thing at fault."""
        return iter(())


class Listing(NamedTuple):
    """The key of a level under which a feature's things are listed."""

    help: str
    name: str = ""  # the section's, unless given
    single: bool = False  # a list of one is written as that one
    most: int = limits.THINGS
    variants: bool = False  # each item is of one of the class's subclasses, told apart by their first keys


class Namespace(NamedTuple):
    """The names by which other things refer to those of one section."""

    noun: str  # the `of` of the keys that refer into it
    field: str = "id"  # that holds a thing's name
    linked: bool = False  # the editor draws an arrow from each to what refers to it
    built_in: tuple[str, ...] = ()  # names that every level has


class Thing(Declared):
    """An item of one of a level's lists."""

    section: ClassVar[str]  # the field of the level that holds it
    listing: ClassVar[Listing | None] = None  # None for the sections that `Level` declares itself
    namespace: ClassVar[Namespace | None] = None
    stands_alone: ClassVar[bool] = False  # it moves, so a level that has it needs no balls or bodies
    framed: ClassVar[bool] = True  # in a level with no bounds, the camera takes in its positions and areas
    cosmetic: ClassVar[bool] = False  # it changes nothing in play, so records and saved games outlive a change to it

    def flaws_in(self, level: Any) -> Iterator[Flaw]:
        """Those that depend on the rest of its level, which may have faults of its own."""
        return iter(())
