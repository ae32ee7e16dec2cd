"""From the players' pointers to the game's actions."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import numpy as np

from goo.console.shell import Shell
from goo.game.actions import Action, Drop, Grab, Move, Release, Whistle
from goo.game.rules.hands import PICK_REACH, may_be_picked
from goo.game.state import Mode
from goo.physics.table import NONE
from goo.screens.common.time_control import TimeControl
from goo.screens.common.view import LevelView
from goo.screens.services import Services
from goo.ui import Pointer, keys
from goo.vectors import as_vectors, norm


@dataclass
class _Hand:
    kind: str | None = None  # the only kind that it takes
    carrying: bool = False
    panning: bool = False
    whistling: bool = False  # by the right button
    latched: bool = False  # whistling by the HUD's button, until the next grab


@dataclass
class HandInput:
    _services: Services
    _shell: Shell
    _view: LevelView
    _time: TimeControl
    _act: Callable[[Sequence[Action]], None]
    _hands: defaultdict[int, _Hand] = field(default_factory=lambda: defaultdict(_Hand))
    stock: dict[str, int] = field(default_factory=dict)  # how many balls of each kind may be picked up, or are in hand

    def __getitem__(self, player: int) -> _Hand:
        return self._hands[player]

    @property
    def any_carrying(self) -> bool:
        return any(hand.carrying for hand in self._hands.values())

    @property
    def any_holding(self) -> bool:
        """Whether a player has hold of a ball or of the scenery."""
        return any(hand.carrying or hand.panning for hand in self._hands.values())

    def forget(self) -> None:
        """The state has jumped, which empties every hand."""
        for hand in self._hands.values():
            hand.carrying = False

    def take_stock(self) -> None:
        """Count `stock` again, and drop a choice of kind that no longer applies."""
        game = self._shell.game
        balls = game.state.balls
        counts = np.bincount(balls.kind[may_be_picked(game) | (balls.mode == int(Mode.HELD))])
        self.stock = {game.kinds[kind].name: count for kind, count in enumerate(counts.tolist()) if count}
        for hand in self._hands.values():
            if hand.kind not in self.stock or len(self.stock) < 2:
                hand.kind = None

    def next_kind(self, player: int = 0) -> None:
        choices, hand = [None, *self.stock], self[player]
        hand.kind = choices[(choices.index(hand.kind) + 1) % len(choices)]
        name = hand.kind if len(self.stock) > 1 else None
        who = f"Player {player + 1} takes" if player else "Taking"
        self._services.toasts.add(f"{who} {f'only {name}' if name else 'any'} goo.", topic=f"kind {player}")

    def toggle_whistle(self) -> None:
        self[0].latched = not self[0].latched

    def actions(self, share: float = 1.0) -> list[Action]:
        """Bring each hand a share of the way to its pointer. A frame of several ticks spreads its move over them."""
        game, actions = self._shell.game, list[Action]()
        hands = game.state.hands
        for player, pointer in self._services.input.pointers.items():
            hand = self[player]
            hand.carrying &= bool(hands.ball[player] != NONE)
            if self._is_scripted(player):
                continue
            (x, y), (to_x, to_y) = hands.at[player].tolist(), self._view.to_world(pointer)
            if hand.carrying and share < 1:
                to_x, to_y = x + (to_x - x) * share, y + (to_y - y) * share
            kind = game.kinds.index(hand.kind)
            if (x, y, hands.kind[player]) != (to_x, to_y, kind):
                actions.append(Move(to_x, to_y, hand.kind, player))
        for player, hand in self._hands.items():
            wanted = hand.whistling or hand.latched or self._services.input.holds(keys.WHISTLE, player)
            if wanted != hands.whistling[player] and (player or not self._shell.steering):
                actions.append(Whistle(wanted, player))
        return actions

    def _is_scripted(self, player: int) -> bool:
        """Whether the pointer must leave this hand alone: a script steers it, or it holds a typed `grab`'s ball."""
        in_hand = self._shell.game.state.hands.ball[player] != NONE
        return (not player and self._shell.steering) or bool(in_hand and not self[player].carrying)

    def press(self, pointer: Pointer) -> None:
        hand = self[pointer.player]
        if pointer.button == "right":
            hand.whistling = True
        elif pointer.button == "middle" or not (self._grab(pointer) or self._missed(pointer)):
            hand.panning = not pointer.player and not hand.carrying

    def _missed(self, pointer: Pointer) -> bool:
        """Whether the press was on goo that cannot be taken, in which case it must not start a pan."""
        balls = self._shell.game.state.balls
        near = norm(as_vectors(balls.position - self._view.to_world(pointer))) <= balls.radius + PICK_REACH
        modes = balls.mode[near & (balls.mode != Mode.GONE)]
        if len(modes) and (modes == Mode.ASLEEP).all():
            self._refuse("That goo is asleep. Build close to it, and it wakes.")
        elif len(modes) and not self._shell.game.kinds.pickable[balls.kind[near & (balls.mode != Mode.GONE)]].any():
            self._refuse("That goo cannot be picked up. It comes to a whistle.")
        return bool(len(modes))

    def could_grab(self, pointer: Pointer) -> bool:
        return self._shell.game.takes_grab(complex(*self._view.to_world(pointer)))

    def _grab(self, pointer: Pointer) -> bool:
        player, hand = pointer.player, self[pointer.player]
        session, (x, y) = self._shell.session, self._view.to_world(pointer)
        if (not player and self._shell.steering) or self._time.travelling:
            return False
        if session.game.state.hands.ball[player] == NONE:
            if not self.could_grab(pointer):
                return False
            if session.frozen:
                return self._refuse("Goo cannot be moved while the game is paused.")
        self._act([Grab(x, y, hand.kind, player)])
        hand.carrying = bool(session.game.state.hands.ball[player] != NONE)
        hand.latched &= not hand.carrying
        session.scripted &= not hand.carrying
        return hand.carrying or bool(hand.kind and self._refuse(f"You have chosen to take only {hand.kind} goo."))

    def _refuse(self, why: str) -> bool:
        self._services.toasts.add(why)
        self._services.sound.play("refuse")
        return False

    def drag(self, pointer: Pointer) -> None:
        if self[pointer.player].panning:
            self._view.drag(pointer)

    def release(self, pointer: Pointer) -> None:
        player, hand = pointer.player, self[pointer.player]
        if pointer.button == "right":
            hand.whistling = False
            return
        hand.panning = False
        if pointer.button == "left" and hand.carrying:
            hand.carrying = False
            last_move = Move(*self._view.to_world(pointer), hand.kind, player)
            self._act([Drop(player)] if pointer.cancelled else [last_move, Release(None, player)])
