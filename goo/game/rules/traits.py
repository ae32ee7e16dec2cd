"""A level's kinds of goo, with each property as an array so that the rules can ask about all balls at once."""

from collections.abc import Sequence
from dataclasses import fields
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from goo.arrays import Bools
from goo.errors import GooError, did_you_mean, quote
from goo.level.kinds import Kind
from goo.physics.table import NONE


class Traits(Kind):
    """What kernels know of a kind: its own flags and numbers."""

    pickable: bool = True  # by a hand. A feature's system may clear it
    dtype: ClassVar = np.dtype(
        [*((each.name, each.type) for each in fields(Kind) if each.type in (float, bool)), ("pickable", bool)],
        align=True,
    )


class Kinds(tuple[Kind, ...]):
    """`kinds[i]` is one kind; `kinds.sticky[balls.kind]` says of every ball whether it is sticky."""

    def __init__(self, kinds: Sequence[Kind]) -> None:
        self._indices = {kind.name.lower(): index for index, kind in enumerate(kinds)}
        self.lifting = frozenset(index for index, kind in enumerate(kinds) if kind.lift)
        self.sticking = frozenset(index for index, kind in enumerate(kinds) if kind.sticky)
        self.climbs = np.array([kind.climbs and not kind.inert for kind in kinds])
        # What hangs by one strand, or waits to explode, is meant to stay a ball. A feature's system may add to those.
        self.becomes_strand = np.array([kind.strands > 1 and not kind.blast for kind in kinds])
        self.pickable = np.ones(len(kinds), bool)
        self.rows: Any = np.zeros(len(kinds), Traits.dtype)
        for name in Traits.dtype.names or ():
            self.rows[name] = getattr(self, name)

    def forbid_picking(self, kinds: Bools) -> None:
        self.pickable &= ~kinds
        self.rows["pickable"] = self.pickable

    def __getattr__(self, name: str) -> NDArray[Any]:
        """The values of any key of a kind, one that a feature adds included."""
        if name not in Kind.keys():  # noqa: SIM118 - not a mapping
            raise AttributeError(name)
        kind_of_value = type(Kind.keys()[name].default)
        values = vars(self)[name] = np.array([getattr(kind, name) for kind in self], kind_of_value)
        return values

    def index(self, name: str | None) -> int:  # type: ignore[override]
        """Of the kind with a name, or NONE for no name."""
        if name is None:
            return NONE
        if name.lower() not in self._indices:
            raise GooError(f"There is no kind of goo called {quote(name)}.{did_you_mean(name, self._indices)}")
        return self._indices[name.lower()]
