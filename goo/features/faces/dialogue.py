"""Which lines are being said. This is kept outside the game's state, so that words never alter a replay."""

from typing import NamedTuple

from goo.features.faces.model import Line
from goo.game.game import Game
from goo.variables import TICK

SYLLABLE = 0.13  # seconds
LETTERS_A_SYLLABLE = 3.5


class Utterance(NamedTuple):
    row: int
    line: Line
    age: float  # seconds

    @property
    def syllable(self) -> int | None:
        """The one that is being voiced. The words stay up for a while after the last."""
        count = round(sum(map(str.isalnum, self.line.text)) / LETTERS_A_SYLLABLE + 0.4)
        return index if (index := int(self.age / SYLLABLE)) < count else None


class Dialogue:
    def __init__(self, lines: list[Line]) -> None:
        self._lines = lines
        self._prompted: dict[int, float] = {}  # by row, the time at which its trigger came on
        self._was_on: dict[int, bool] = {}

    def reset(self) -> None:
        self._prompted.clear()
        self._was_on.clear()

    def follow(self, game: Game) -> list[Utterance]:
        """What is being said now. A speaker who begins a line breaks off the one before."""
        latest: dict[object, Utterance] = {}
        for row, line in enumerate(self._lines):
            prompted = self._prompt(row, line, game)
            if prompted is not None and (age := game.time - prompted - line.after) >= 0:
                speaker = line.speaker
                if speaker not in latest or age < latest[speaker].age:
                    latest[speaker] = Utterance(row, line, age)
        return [said for said in latest.values() if said.age < said.line.seconds]

    def _prompt(self, row: int, line: Line, game: Game) -> float | None:
        if line.won:
            return game.state.won_tick * TICK if game.won else None
        if line.when is None:
            return 0.0
        on, prompted = game.is_on(line.when), self._prompted.get(row)
        if prompted is None and (on or game.time_on(line.when)):
            # One that has been and gone while nobody was looking, as before a saved game, is not said again.
            self._prompted[row] = game.time - game.time_on(line.when) if on else -1e9
        elif prompted is not None and on and line.repeats and not self._was_on[row]:
            self._prompted[row] = game.time if game.time > prompted + line.after + line.seconds else prompted
        self._was_on[row] = on
        return self._prompted.get(row)
