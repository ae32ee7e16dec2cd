"""What is wrong with a level file, and where."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from goo.errors import GooError
from goo.level import limits


@dataclass(slots=True, eq=False)
class Place:
    """Somewhere in a file. Both counts start at 0. The YAML parser's marks serve as well."""

    line: int
    column: int


START = Place(0, 0)


@dataclass(frozen=True, order=True)
class Problem:
    """Lines and columns count from 1, as in a text editor."""

    file: str
    line: int
    column: int
    cause: str
    mend: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}: {self.cause} {self.mend}".rstrip()


@dataclass(frozen=True)
class Unread:
    """What a file holds and its level lacks, being too broken to read. To refer to it is no further problem."""

    names: set[str] = field(default_factory=set)
    fields: set[str] = field(default_factory=set)


class LevelError(GooError):
    """A level that cannot be read. Its message has a line for each problem."""

    def __init__(self, problems: Iterable[Problem], cut_short: bool = False) -> None:
        self.problems = tuple(sorted(problems))
        self.cut_short = cut_short
        super().__init__(self.problems, cut_short)

    def __str__(self) -> str:
        more = ["Stopped here. There may be more problems."] if self.cut_short else []
        return "\n".join([*map(str, self.problems), *more])


@dataclass(eq=False)
class FieldError(Exception):
    """A value that does not fit its type. With no cause, the problem has been reported already."""

    place: Place = START
    cause: str = ""
    mend: str = ""


class Report:
    """Gathers a file's problems, so that its author sees them all at once."""

    def __init__(self, file: str) -> None:
        self.file = file
        self.problems: set[Problem] = set()  # an alias would repeat the problems of its anchor
        self._added = 0

    def add(self, place: Place, cause: str, mend: str) -> None:
        self.problems.add(self._problem(place, cause, mend))
        self._added += 1
        if len(self.problems) >= limits.PROBLEMS or self._added >= 10 * limits.PROBLEMS:
            raise LevelError(self.problems, cut_short=True)

    def fatal(self, place: Place, cause: str, mend: str) -> LevelError:
        """The error to raise for a problem past which nothing can be read."""
        return LevelError({*self.problems, self._problem(place, cause, mend)})

    def raise_if_any(self) -> None:
        if self.problems:
            raise LevelError(self.problems)

    def _problem(self, place: Place, cause: str, mend: str) -> Problem:
        return Problem(self.file, place.line + 1, place.column + 1, cause, mend.strip())
