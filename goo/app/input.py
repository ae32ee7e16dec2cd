"""Mouse, keys and gamepads on their way to the screen on top: first to its widgets, then its shortcuts, then itself."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from goo.app import keyboard
from goo.characters import is_text
from goo.geometry import Point
from goo.graphics.canvas import Canvas
from goo.screens.screen import Screen
from goo.ui import Callback, keys
from goo.ui.keys import Shortcut
from goo.ui.pointer import Pointer, PointerButton

REPEAT_AFTER, REPEAT_EVERY = 0.42, 0.05  # seconds
_REPEATING_KEYS = {"left", "right", "up", "down", "backspace", "delete", "pageup", "pagedown"}
_MODIFIERS = {"ctrl", "alt", "shift", "command", "option"}  # their keys' names have l or r before these
_BUTTONS: dict[int, PointerButton] = {1: "left", 2: "middle", 4: "right"}  # by pyglet's numbers for them
_PAD_AS_KEYS = {"b": "escape", "start": "escape", "dpleft": "left", "dpright": "right", "dpup": "up", "dpdown": "down"}


class Input:
    def __init__(self, top_screen: Callable[[], Screen], canvas: Canvas, toggle_fullscreen: Callback) -> None:
        self._top_screen, self._canvas, self._toggle_fullscreen = top_screen, canvas, toggle_fullscreen
        self.look: Point = (0.0, 0.0)
        self.pointers: dict[int, Pointer] = {}  # by player, for those that are in the window
        self._dragging: dict[int, list[PointerButton]] = {}  # by player: buttons that went down on the screen itself
        self._keys_down: set[str] = set()  # those that no widget took
        self._pad_down: set[tuple[int, str]] = set()
        self._modifiers: frozenset[str] = frozenset()
        self._repeating: tuple[str, float] | None = None  # a chord, and the time until it acts again
        self._steered_by_keys = False  # a pad's A then presses what has the focus, and not what is pointed at

    def holds(self, shortcut: Shortcut, player: int | None = None) -> bool:
        """Whether a shortcut's key or gamepad button is down, for one player or for any."""
        if not self._keys_down and not self._pad_down:
            return False
        by_key = not player and not self._keys_down.isdisjoint(shortcut.chords)
        return by_key or any(button == shortcut.pad and player in (None, whose) for whose, button in self._pad_down)

    @property
    def free_pointers(self) -> list[Pointer]:
        return [pointer for player, pointer in self.pointers.items() if not self._dragging.get(player)]

    def let_go(self) -> None:
        """End every drag and hold, as when the window loses the focus or a dialog opens."""
        dragging, self._dragging, self._repeating = self._dragging, {}, None
        self._keys_down.clear()
        self._pad_down.clear()
        self._top_screen().surface.let_go()
        for player, buttons in dragging.items():
            pointer = self.pointers.get(player, Pointer(player=player))
            for button in buttons:
                self._top_screen().on_release(replace(pointer, button=button, cancelled=True))

    def update(self, dt: float) -> None:
        if self._repeating:
            chord, wait = self._repeating
            self._repeating = chord, (wait - dt if wait > dt else REPEAT_EVERY)
            if wait <= dt:
                self.key(chord)

    # What mouse and gamepad have in common.

    def move(self, player: int, x: float, y: float, from_pad: bool = False) -> None:
        """Put a pointer at a pixel."""
        screen, before = self._top_screen(), self.pointers.get(player)
        shift = (x - before.pixel[0], y - before.pixel[1]) if before else (0.0, 0.0)
        buttons = self._dragging.get(player) or ["left"]
        at = self._canvas.from_pixels(x, y)
        pointer = self.pointers[player] = Pointer(*at, (x, y), shift, buttons[0], player, self._modifiers, from_pad)
        if before and shift == (0.0, 0.0):
            return
        self._steered_by_keys = False
        if self._dragging.get(player):
            screen.on_drag(pointer)
        elif not screen.surface.drag(pointer):
            screen.on_move(pointer)

    def press(self, player: int, button: PointerButton) -> None:
        screen, pointer = self._top_screen(), replace(self.pointers[player], button=button)
        if self._dragging.get(player) or not screen.surface.press(pointer):
            self._dragging.setdefault(player, []).append(button)
            screen.on_press(pointer)

    def release(self, player: int, button: PointerButton, cancelled: bool = False) -> None:
        screen, pointer = self._top_screen(), replace(self.pointers[player], button=button, cancelled=cancelled)
        if button in self._dragging.get(player, ()):
            self._dragging[player].remove(button)
            screen.on_release(pointer)
        else:
            screen.surface.release(pointer)

    def key(self, chord: str) -> bool:
        """Act on a chord. Returns whether it went past the widgets."""
        screen = self._top_screen()
        if chord in keys.FULLSCREEN.chords:
            self._toggle_fullscreen()
            return False
        if screen.surface.key(chord):
            return False
        if shortcut := self._bound(chord):
            screen.shortcuts[shortcut]()
        else:
            screen.on_key(chord)
        return screen is self._top_screen()

    def _bound(self, chord: str) -> Shortcut | None:
        return next((shortcut for shortcut in self._top_screen().shortcuts if chord in shortcut.chords), None)

    # Gamepads.

    def pad_press(self, player: int, button: str) -> None:
        screen = self._top_screen()
        in_menu = screen.navigable or screen.surface.dialog is not None
        shortcut = next((shortcut for shortcut in screen.shortcuts if shortcut.pad == button), None)
        if button == "a" and in_menu and self._steered_by_keys:
            self.key("enter")
        elif button == "a":
            self.press(player, "left")
        elif in_menu and button in _PAD_AS_KEYS and (screen.surface.dialog or not shortcut):
            self._steered_by_keys |= button.startswith("dp")
            self.key(_PAD_AS_KEYS[button])
        elif not screen.surface.dialog:
            self._pad_down.add((player, button))
            if not screen.on_pad(button, player) and shortcut:
                screen.shortcuts[shortcut]()

    def pad_release(self, player: int, button: str) -> None:
        self._pad_down.discard((player, button))
        if button == "a":
            self.release(player, "left")

    def pad_gone(self, player: int) -> None:
        self._pad_down = {held for held in self._pad_down if held[0] != player}
        if player in self.pointers and self.pointers[player].from_pad:
            self.release(player, "left", cancelled=True)
            del self.pointers[player]

    # pyglet's events.

    def on_mouse_motion(self, x: float, y: float, *_: Any) -> None:
        self.move(0, x, y)

    on_mouse_enter = on_mouse_motion

    def on_mouse_leave(self, *_: Any) -> None:
        if not self._dragging.get(0) and not self._top_screen().surface.holds(0):
            self.pointers.pop(0, None)

    def on_mouse_drag(self, x: float, y: float, _dx: float, _dy: float, _buttons: int, modifiers: int) -> None:
        self._modifiers = frozenset(keyboard.modifier_names(modifiers))
        self.move(0, x, y)

    def on_mouse_press(self, x: float, y: float, button: int, modifiers: int) -> None:
        self.on_mouse_drag(x, y, 0, 0, button, modifiers)
        if button in _BUTTONS:
            self.press(0, _BUTTONS[button])

    def on_mouse_release(self, x: float, y: float, button: int, modifiers: int) -> None:
        self.on_mouse_drag(x, y, 0, 0, button, modifiers)
        if button in _BUTTONS:
            self.release(0, _BUTTONS[button])

    def on_mouse_scroll(self, x: float, y: float, _across: float, notches: float) -> None:
        self.move(0, x, y)
        if notches and not self._top_screen().surface.scroll(self.pointers[0], notches):
            self._top_screen().on_scroll(self.pointers[0], notches)

    def on_key_press(self, symbol: int | None, modifiers: int) -> None:
        if not symbol or not (name := keyboard.key_name(symbol)):
            return
        if name[1:] in _MODIFIERS:
            self._change_modifier(name[1:], down=True)
            return
        chord, screen = keyboard.chord(symbol, modifiers), self._top_screen()
        if keyboard.under_command(modifiers):  # no release will come, so the key can be neither held nor repeated
            self.key(chord)
            return
        shortcut = self._bound(chord)
        self._repeating = (chord, REPEAT_AFTER) if name in _REPEATING_KEYS else None
        if self.key(chord) and not screen.surface.dialog:
            self._keys_down.add(chord.removeprefix("shift+"))
            if shortcut and shortcut.repeats:
                self._repeating = chord, REPEAT_AFTER

    def on_key_release(self, symbol: int | None, _modifiers: int) -> None:
        name = keyboard.key_name(symbol)
        if name[1:] in _MODIFIERS:
            self._change_modifier(name[1:], down=False)
        self._keys_down = {chord for chord in self._keys_down if chord.rpartition("+")[2] != name}
        if self._repeating and self._repeating[0].rpartition("+")[2] == name:
            self._repeating = None

    def _change_modifier(self, name: str, down: bool) -> None:
        if name == "command":  # a Mac reports no key's release while it is down
            self._keys_down.clear()
        name = {"command": "ctrl", "option": "alt"}.get(name, name)
        self._modifiers = self._modifiers | {name} if down else self._modifiers - {name}
        # A key pressed as + is released as = once Shift is up, so forget the held keys whose names can change.
        self._keys_down = {chord for chord in self._keys_down if len(chord) == 1 or chord in _REPEATING_KEYS}
        self._repeating = None

    def on_text(self, text: str) -> None:
        if text and all(map(is_text, text)):
            self._top_screen().surface.text(text)

    def on_console_key(self) -> None:
        self.key("console")

    def on_deactivate(self) -> None:
        self._modifiers = frozenset()
        self.let_go()

    def on_file_drop(self, _x: float, _y: float, paths: list[str]) -> None:
        if paths:
            self._top_screen().on_drop(Path(paths[0]))
