"""The map: a page for each chapter, one for the endless tower, and the player's own levels. Every level is open."""

import math
from functools import partial
from pathlib import Path

from goo.errors import GooError
from goo.game.game import Game
from goo.game.history.replay import read_replay
from goo.geometry import Point
from goo.graphics.canvas import Canvas
from goo.level.model import Level
from goo.level.reader import load_level
from goo.level.shapes import Polygon
from goo.level.solids import Ground
from goo.screens.common.goal_displays import MEDAL_ICONS
from goo.screens.common.previews import Previews
from goo.screens.common.view import LevelView
from goo.screens.menus.boards import PLACES, Board, Bridge, Page, TowerBoard, map_pages
from goo.screens.menus.cards import Card, LevelCaption, LevelCard
from goo.screens.screen import Screen
from goo.screens.services import Services
from goo.ui import Button, Column, Dialog, Label, Panel, Pointer, Row, Scroll, Shortcut, Spacer, Widget, keys, style

BACK = Shortcut("Back", ("escape",), "back")
EARLIER = Shortcut("Previous page", ("pageup",), "left", "leftshoulder")
LATER = Shortcut("Next page", ("pagedown",), "right", "rightshoulder")
ROOMY = 1120.0  # from this width, the tabs have room for words
WHEEL_REST = 0.35  # seconds; a touchpad sends one flick as many notches


def _scenery(theme: str) -> Game:
    """Rolling ground under a theme's sky."""
    ridge = tuple((x, 0.9 + 0.003 * min(x * x, 300) + 0.25 * math.sin(x * 0.45)) for x in range(12, -13, -1))
    ground = Ground(Polygon(((-12, -1), (12, -1), *ridge)))
    return Game(Level(theme=theme, bounds=(-12, -1, 12, 12.5), terrain=(ground,)))


class MapScreen(Screen):
    music = "title"
    toast_margin = 120.0

    def __init__(self, services: Services, left: Path | None) -> None:
        """`left` is the file of the level that the player comes from."""
        super().__init__(services)
        self.previews = Previews(self.profile.cache_folder / "thumbnails")
        self.pages = map_pages(self.profile.levels_folder)
        self.caption = LevelCaption()
        self._progress = self.profile.progress
        self._watched: Point = (0.0, 0.0)  # where the drawn goo looks
        self._attended: tuple[Card | None, Widget | None] = (None, None)  # last frame's hovered card, and focus
        self._wheel_rest = 0.0
        self.index, place = self._opening_place(left)
        self.view = LevelView(services, _scenery(self.page.theme))
        self.resources.callback(self.view.close)
        self.resources.callback(self.previews.close)
        self.board = self._make_board()
        earlier = self.bind(EARLIER, lambda: self.turn_to(self.index - 1)).having(enabled=lambda: self.index > 0)
        later = self.bind(LATER, lambda: self.turn_to(self.index + 1))
        self._middle = Row(earlier, self.board, later.having(enabled=lambda: self.index + 1 < len(self.pages)))
        page = Column(self._make_header(), self._middle.having(grows=True), Row(self.caption), gap=8)
        self.add(page.having(grows=True, on_scroll=self.on_scroll), margin=16)  # or its cards would swallow the wheel
        self.shortcuts[keys.HELP] = self.navigator.open_help
        self._focus_card(place)

    @property
    def page(self) -> Page:
        return self.pages[self.index]

    def _opening_place(self, left: Path | None) -> tuple[int, int]:
        """The level that was just left; or else the first that has not been won."""
        for index, page in enumerate(self.pages):
            if left in (files := [file.absolute() for file in page.files]):
                return index, files.index(left)
        for index, page in enumerate(self.pages):
            for place, name in enumerate(page.names):
                if not self._progress[name].won:
                    return index, place
        return 0, 0

    def _make_header(self) -> Row:
        title = Label(lambda: self.page.title, 27, style.PAPER, bold=True)
        heading = Column(title, Label(self._subtitle, style.SMALL, style.AMBER), gap=-5)
        plaque = Panel(Row(self.bind(BACK, self.navigator.open_title), heading, Spacer(2)), padding=8, glass=True)
        tabs = [self._make_tab(index, page) for index, page in enumerate(self.pages) if page.first == 1]
        return Row(plaque, Spacer(), Row(*tabs, gap=7))

    def _make_tab(self, index: int, page: Page) -> Button:
        def words() -> str:
            return page.title if not page.chapter and self.canvas.area.width >= ROOMY else ""

        icon = {"chapter": f"theme-{page.theme}", "endless": "height", "own": "folder"}[page.type]
        tab = Button(words, partial(self.turn_to, index), icon=icon, selected=lambda: self.page.title == page.title)
        return tab.having(name=page.title, tip=lambda: "" if words() else page.title)

    def _subtitle(self) -> str:
        page = self.page
        if page.type == "endless":
            return "How high can it go?"
        alike = [other for other in self.pages if other.title == page.title]
        if page.type == "own":
            return f"Page {alike.index(page) + 1} of {len(alike)}" if len(alike) > 1 else "Made by you"
        records = [self._progress[name] for other in alike for name in other.names]
        won, medals = sum(record.won for record in records), sum(len(record.medals) for record in records)
        most = len(MEDAL_ICONS) * len(records)
        return f"Chapter {page.chapter}  ·  {won} of {len(records)} won  ·  {medals} of {most} medals"

    def _make_board(self) -> Board:
        page = self.page
        self.previews.keep_only(set(page.files))
        cards: list[Card] = [self._make_card(place, file) for place, file in enumerate(page.files)]
        if page.type == "own" and len(cards) < PLACES:
            note = f"Draw one in the editor, or put a level's file in {self.profile.levels_folder}"
            cards.append(Card("New level", self.navigator.open_editor, "plus", note))
        for place, card in enumerate(cards):
            card.on_arrow = partial(self._step, place)
        if page.type == "endless":
            return TowerBoard(cards, lambda: self._watched, self._progress)
        return (Bridge if page.type == "chapter" else Board)(cards, lambda: self._watched)

    def _make_card(self, place: int, file: Path) -> LevelCard:
        page = self.page
        key = page.names[place] if page.names else ""
        card = LevelCard(file, key, self.previews, self._progress, partial(self._play, file))
        card.number = page.first + place if page.chapter else 0
        watch = Button("", partial(self._watch, card), icon="film", size=16)
        card.buttons.append(watch.having(name=f"Watch {card.text}", tip="Watch your best", visible=lambda: card.won))
        if page.type == "own":
            edit = Button("", partial(self.navigator.open_editor, file), icon="edit", size=16)
            edit.having(name=f"Edit {card.text}", tip="Edit", visible=lambda: card.preview.level is not None)
            card.buttons.append(edit)
        return card

    def turn_to(self, index: int, place: int | None = None) -> None:
        """`place` is that of the card to put the keyboard on."""
        if index == self.index or not 0 <= index < len(self.pages):
            return
        on_board, theme = self.surface.focus in self.board.children, self.page.theme
        self.index = index
        if self.page.theme != theme:
            self.view.follow(_scenery(self.page.theme))
        self.board = self._middle.children[1] = self._make_board()
        self.caption.card = next((card for card in self.board.cards if not card.won), self.board.cards[0])
        if on_board:
            self._focus_card(place or 0)

    def _focus_card(self, place: int) -> None:
        self.caption.card = self.board.cards[place]
        self.surface.set_focus(self.caption.card)

    def _step(self, place: int, direction: int) -> None:
        """The arrows follow the levels in order, from page to page."""
        if 0 <= place + direction < len(self.board.cards):
            self._focus_card(place + direction)
        else:
            self.turn_to(self.index + direction, 0 if direction > 0 else -1)

    def _play(self, file: Path) -> None:
        try:
            level = load_level(file)
        except GooError as error:
            self.sound.play("refuse")
            text = str(error).replace(str(file), file.name)
            dialog = Dialog("This level needs mending", Scroll(Label(text, 16)), width=720)
            again = dialog.button("Try again", partial(self._play, file), icon="retry", primary=True)
            dialog.add(Label(str(file), 14, style.FAINT), Row(again, dialog.button("Close")))
            self.open(dialog)
        else:
            self.navigator.play(level)

    def _watch(self, card: LevelCard) -> None:
        if not (path := self.profile.best_replay(card.preview.level or card.key)):
            raise GooError(f"No replay of {card.text} has been kept.")
        self.navigator.watch(read_replay(path))

    def update(self, dt: float) -> None:
        self.previews.update()
        self.view.update(dt)
        self._wheel_rest -= dt
        if pointer := self.input.pointers.get(0):
            self._watched = pointer.x, pointer.y
        # The caption follows the pointer or the keyboard, whichever moved to a card last.
        now = next((card for card in self.board.cards if card.hovered), None), self.surface.focus
        for card, before in zip(now, self._attended, strict=True):
            if card is not before and isinstance(card, Card) and card in self.board.cards:
                self.caption.card = card
                self.sound.play("hover")
        self._attended = now

    def draw(self, canvas: Canvas) -> None:
        self.view.draw(canvas)

    def on_scroll(self, pointer: Pointer, notches: float) -> None:
        if self._wheel_rest <= 0 and notches:
            self._wheel_rest = WHEEL_REST
            self.turn_to(self.index + (1 if notches < 0 else -1))
