"""The hints in words, with a button for the next rung of the ladder."""

from collections.abc import Callable
from typing import NamedTuple

from goo.screens.common.hud_widgets import Gauge, GlassRow
from goo.screens.common.notices import Notice, small_button
from goo.screens.common.session_screen import SessionScreen
from goo.screens.play.demo import Demo
from goo.screens.play.hints import Hints, Rung
from goo.solver.advice import Advice
from goo.solver.explanation import SETBACKS
from goo.solver.moves import Tune
from goo.ui import Button, Callback, Label, ProgressBar, Widget, keys, style
from goo.variables import format_value

PRICE = "If you make a suggested move, this play can win but earns no medals."
NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")


class Offer(NamedTuple):
    text: str
    icon: str
    action: Callback


class HintCard:
    """What takes some reading is on paper. What goes with a ghost is one slim row, which hides little of the level."""

    def __init__(self, screen: SessionScreen, hints: Hints, demo: Demo) -> None:
        self._screen, self._hints, self._demo = screen, hints, demo

    def climb(self) -> None:
        """What the hint's key does: the same as the card's first button."""
        if self._hints.rung is Rung.CLOSED:
            self._hints.open()
        elif offer := self._offer():
            offer.action()
        elif self._hints.rung is not Rung.THINKING:
            self._hints.close()

    def notices(self) -> list[Widget]:
        hints = self._hints
        longer = small_button("Look longer", self._ask_longer, "clock")
        longer.visible = lambda: hints.rung is Rung.ADVICE and bool(hints.advice.steps)
        show_me = small_button(keys.SHOW_ME.label, self._demo.start, keys.SHOW_ME.icon)
        show_me.visible = lambda: self._demo.solution is not None
        buttons = self._first_button(), longer, show_me, small_button("Close", hints.close)
        paper = Notice(keys.HINT.icon, self._part(0), self._part(1), *buttons, color=style.PLUM)
        price = Label(PRICE, style.SMALL, style.FAINT)
        price.visible = lambda: hints.rung is Rung.IDEA and not self._screen.session.assisted
        paper.column.children.insert(-1, price)

        bar = ProgressBar(lambda: hints.adviser.elapsed / hints.adviser.limit if hints.adviser else 0.0)
        bar.having(width=110, visible=lambda: hints.rung is Rung.THINKING)
        close = Button("", hints.close, icon="close", flat=True).having(name="Close the hint", tip="Close the hint")
        another = Button("", hints.ask_for_another, icon="retry", flat=True)
        another.having(name="Another move", tip="Suggest another move", visible=lambda: hints.ghost is not None)
        row = GlassRow(Gauge(keys.HINT.icon, self._line, ""), bar, self._first_button(), another, close)
        return [
            paper.having(visible=lambda: self._page() is not None),
            row.having(visible=lambda: hints.rung is not Rung.CLOSED and self._page() is None),
        ]

    def _first_button(self) -> Button:
        button = small_button(lambda: offer.text if (offer := self._offer()) else "", self.climb, primary=True)
        button.icon = lambda: offer.icon if (offer := self._offer()) else ""
        tip = f"Or press {keys.HINT.pad_name} on a gamepad"
        return button.having(visible=lambda: self._offer() is not None, tip=tip, tip_key=keys.HINT.key_names[0])

    def _part(self, nth: int) -> Callable[[], str]:
        return lambda: (self._page() or ("", ""))[nth]

    def _ask_longer(self) -> None:
        self._hints.ask(longer=True)

    def _offer(self) -> Offer | None:
        hints, advice = self._hints, self._hints.advice
        next_move = Offer("Suggest a move", "hand", hints.ask)
        if hints.rung is not Rung.ADVICE:
            again = Offer("Try again", "retry", hints.ask)
            return {Rung.IDEA: next_move, Rung.READY: next_move, Rung.BROKEN: again}.get(hints.rung)
        if not advice.steps:
            return Offer("Look longer", "clock", self._ask_longer)
        if advice.restarts:
            return Offer("Start again", keys.RETRY.icon, hints.go_back)
        if advice.undos:
            return Offer(f"Undo {_moves(advice.undos)}", keys.UNDO.icon, hints.go_back)
        if not advice.ghost:
            return next_move if advice.move else None
        return Offer(keys.SHOW_ME.label, keys.SHOW_ME.icon, self._demo.start) if self._demo.solution else None

    def _page(self) -> tuple[str, str] | None:
        """A heading and some sentences, if this rung has them."""
        hints, advice = self._hints, self._hints.advice
        if hints.rung is Rung.IDEA:
            idea = self._screen.game.level.idea
            return ("The idea", idea) if idea else ("Hint", "This level does not say what its idea is.")
        if hints.rung is Rung.BROKEN:
            return "No hint", hints.failure
        if hints.rung is not Rung.ADVICE:
            return None
        if not advice.steps:
            return "No hint found", _why_none(advice)
        if not (advice.undos or advice.restarts):
            return None
        there = "the start" if advice.restarts else f"{_moves(advice.undos)} back"
        found = f"{'found a win' if advice.wins else 'came much nearer to a win'} from {there}"
        if self._screen.game.state.lost:
            return "Go back", f"This play is lost, but the search {found}."
        return "Try going back", f"The search saw no win from here, though it may have missed one. It {found}."

    def _line(self) -> str:
        hints, advice, game = self._hints, self._hints.advice, self._screen.game
        if hints.rung is not Rung.ADVICE:
            return "Thinking…" if hints.rung is Rung.THINKING else "Hint"
        if advice.move is None:
            return "Nothing more to build. Just wait"
        if not hints.is_due:
            return "Wait a moment…"
        if ghost := advice.ghost:
            kind = game.kinds[game.state.balls.kind[ghost.ball]].name if len(self._screen.hands.stock) > 1 else ""
            take = "Pluck this one, and put it" if ghost.plucks else " ".join(f"Put a {kind} ball".split())
            words = f"{take} here" if ghost.joins else "Carry this ball over, and drop it here"
        elif isinstance(tune := advice.move, Tune):
            pace = " slowly" * (len(tune.values) > 1)
            words = f"Turn {tune.variable}{pace} to {format_value(tune.values[-1])}"
        else:
            words = f"At the console: {advice.move.line()}"
        return words if advice.wins else f"No win found yet. {words}"


def _moves(count: int) -> str:
    return f"{NUMBERS[count] if count < len(NUMBERS) else count} move{'s' * (count != 1)}"


def _why_none(advice: Advice) -> str:
    if not (advice.tried or advice.finished):
        return "Time ran out before the search had got going."
    cause = f" Most of its tries ended because {SETBACKS[advice.setback]}." if advice.setback else ""
    return f"The search found no way on, which does not mean that there is none.{cause}"
