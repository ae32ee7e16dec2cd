"""A level's kinds of goo, with each property as an array so that the rules can ask about all balls at once."""

from collections.abc import Iterator, Sequence

import numpy as np

from goo.compiled import Record
from goo.errors import GooError, did_you_mean, quote
from goo.level.kinds import Kind


class Traits(Record):
    """What kernels know of a kind."""

    strength: float
    lift: float
    pulse: float
    period: float
    inert: bool
    climbs: bool
    pluckable: bool
    sticky: bool
    spikeproof: bool
    flammable: bool


class Kinds:
    """`kinds[i]` is one kind; `kinds.sticky[balls.kind]` says of every ball whether it is sticky."""

    def __init__(self, kinds: Sequence[Kind]) -> None:
        self._kinds = tuple(kinds)
        self._indices = {kind.name.lower(): index for index, kind in enumerate(kinds)}
        self.inert = np.array([kind.inert for kind in kinds])
        self.climbs = np.array([kind.climbs and not kind.inert for kind in kinds])
        self.pluckable = np.array([kind.pluckable for kind in kinds])
        self.terminal = np.array([kind.terminal for kind in kinds])
        self.sticky = np.array([kind.sticky for kind in kinds])
        self.spikeproof = np.array([kind.spikeproof for kind in kinds])
        self.flammable = np.array([kind.flammable for kind in kinds])
        self.rope = np.array([kind.rope for kind in kinds])
        self.rigid = np.array([kind.rigid for kind in kinds])
        self.stiffness = np.array([kind.stiffness for kind in kinds], float)
        self.strength = np.array([kind.strength for kind in kinds], float)
        self.lift = np.array([kind.lift for kind in kinds], float)
        self.pulse = np.array([kind.pulse for kind in kinds], float)
        self.period = np.array([kind.period for kind in kinds], float)
        self.rows = Traits.array(len(kinds), **{name: getattr(self, name) for name in Traits.__annotations__})

    def __getitem__(self, index: int) -> Kind:
        return self._kinds[index]

    def __iter__(self) -> Iterator[Kind]:
        return iter(self._kinds)

    def __len__(self) -> int:
        return len(self._kinds)

    def index(self, name: str) -> int:
        try:
            return self._indices[name.lower()]
        except KeyError:
            raise GooError(
                f"There is no kind of goo called {quote(name)}.{did_you_mean(name, self._indices)}"
            ) from None
