"""The map of one pack, with a page for each chapter. The campaign's leads on to all else. Every level is open."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from goo.console.grammar import path_from
from goo.errors import GooError
from goo.game.history.replay import read_replay
from goo.geometry import Point
from goo.graphics.canvas import Canvas
from goo.level.catalog import campaign
from goo.level.manifest import Stop
from goo.level.pack import SUFFIX, Pack, in_words, is_pack, open_pack
from goo.level.reader import load_level
from goo.level.themes import THEMES
from goo.packs.library import is_installed
from goo.screens.common.dialogs import TextDialog
from goo.screens.common.goal_displays import MEDAL_ICONS
from goo.screens.common.installing import show_problems
from goo.screens.common.previews import Previews
from goo.screens.common.story import Story
from goo.screens.menus.backdrop import Backdrop
from goo.screens.menus.boards import Board, Bridge, TowerBoard
from goo.screens.menus.cards import Card, FolderCard, LevelCaption, LevelCard
from goo.screens.menus.landscape import Landscape, Link, Pin
from goo.screens.menus.pages import PLACES, Page, home_pages, pack_pages
from goo.screens.screen import Screen
from goo.screens.services import Services
from goo.storage.identity import key_prefix, plays_alike
from goo.storage.progress import tally
from goo.ui import Button, Column, Dialog, Label, Panel, Pointer, Row, Scroll, Shortcut, Spacer, Widget, keys, style

BACK = Shortcut("Back", ("escape",), "back")
EARLIER = Shortcut("Previous page", ("pageup",), "left", "leftshoulder")
LATER = Shortcut("Next page", ("pagedown",), "right", "rightshoulder")
ROOMY = 1240.0  # from this width, the tabs have room for words
MOST_TABS = 6  # for chapters
WHEEL_REST = 0.35  # seconds; a touchpad sends one flick as many notches


class MapScreen(Screen):
    toast_margin = 120.0

    def __init__(self, services: Services, pack: Pack | None, left: Path | None) -> None:
        """`left` is the file of the level, or the folder of the pack, that the player comes from."""
        super().__init__(services)
        self.pack = pack or campaign()
        self._prefix = key_prefix(self.pack)
        self._is_home = self._prefix == ""
        self._left = left and left.resolve()
        self.profile.packs.visiting = self.pack
        self.previews = Previews(self.profile.cache_folder / "thumbnails")
        self.pages = list(home_pages(self.profile.packs) if self._is_home else pack_pages(self.pack))
        self.caption = LevelCaption()
        self._progress = self.profile.progress
        self._watched: Point = (0.0, 0.0)  # where the drawn goo looks
        self._attended: tuple[Card | None, Widget | None] = (None, None)  # last frame's hovered card, and focus
        self._wheel_rest = 0.0
        self._story = Story(services, self.pack)
        self.index, place = self._opening_place()
        self.backdrop = Backdrop(services)
        self.resources.callback(self.backdrop.close)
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

    def _opening_place(self) -> tuple[int, int]:
        """What was just left; or else the first level that has not been won."""
        for index, page in enumerate(self.pages):
            if self._left in (files := [file.resolve() for file in page.files]):
                return index, files.index(self._left)
        if self._left and self._left.parent == self.profile.packs.folder:  # it has been removed
            return next(index for index, page in enumerate(self.pages) if page.type == "packs"), 0
        for index, page in enumerate(self.pages if self._prefix is not None else ()):
            for place, stop in enumerate(page.stops):
                if not self._progress.in_pack(self.pack, stop).won:
                    return index, place
        return 0, 0

    # The header.

    def _make_header(self) -> Row:
        def fitted(words: str, size: float) -> str:
            room = self.canvas.area.width - tabs.size(self.canvas, self.canvas.area[2:])[0] - 190
            return self.canvas.shorten(words, max(room, 120), size, bold=size > style.SMALL)

        def is_long() -> bool:
            return fitted(self.page.title, 27) != self.page.title

        tabs = Row(*(self._make_tab(index, page) for index, page in enumerate(self.pages) if page.first == 1), gap=7)
        title = Label(lambda: fitted(self.page.title, 27), 27, style.PAPER, bold=True)
        smaller = Label(lambda: fitted(self.page.title, 20), 20, style.PAPER, bold=True)
        titles = title.having(visible=lambda: not is_long()), smaller.having(visible=is_long)
        subtitle = Label(lambda: fitted(self._subtitle(), style.SMALL), style.SMALL, style.AMBER)
        heading = Column(*titles, subtitle, gap=-5)
        leave = (
            self.navigator.open_title if self._is_home else partial(self.navigator.open_pack, None, self.pack.folder)
        )
        story = Button("", self._retell, icon="story", flat=True).having(name="Story", tip="See the story again")
        story.having(visible=lambda: bool(self.page.chapter and self._story.so_far(self.page.chapter)))
        plaque = Panel(Row(self.bind(BACK, leave), heading, story, Spacer(2)), padding=8, glass=True)
        return Row(plaque, Spacer(), tabs)

    def _make_tab(self, index: int, page: Page) -> Button:
        chapters = self.pack.manifest.chapters
        themes = [self.pack.looks(chapter).get("theme") for chapter in chapters]
        theme = themes[page.number - 1]
        emblem = f"theme-{theme}" if theme in THEMES and themes.count(theme) == 1 else ""
        icon = {"chapter": emblem, "endless": "height", "own": "folder", "packs": "pack"}[page.type]

        def words() -> str:
            if page.chapter:
                return "" if icon else str(page.number)
            return page.title if self.canvas.area.width >= ROOMY else ""

        def is_near() -> bool:
            first = min(max((self.page.number or len(chapters)) - MOST_TABS // 2, 1), len(chapters) - MOST_TABS + 1)
            return not page.chapter or (first <= page.number < first + MOST_TABS and len(chapters) > 1)

        tab = Button(words, partial(self.turn_to, index), icon=icon, selected=lambda: self.page.tab == page.tab)
        return tab.having(name=page.title, tip=lambda: "" if words() == page.title else page.title, visible=is_near)

    def _subtitle(self) -> str:
        page, manifest = self.page, self.pack.manifest
        if page.type == "endless":
            return "How high can it go?"
        alike = [other for other in self.pages if other.tab == page.tab]
        paging = f"Page {alike.index(page) + 1} of {len(alike)}" if len(alike) > 1 else ""
        if not page.chapter:
            return paging or ("Made by you" if page.type == "own" else "Made by others")
        name = "" if self._is_home or manifest.name == page.title else manifest.name
        parts = [f"Chapter {page.number}" * (len(manifest.chapters) > 1)]
        if self._prefix is not None:
            records = [self._progress[self._prefix + stop.id] for stop in page.chapter.levels]
        else:  # the player's own, which are known only once they have been read
            records = [card.record for card in self.board.cards if isinstance(card, LevelCard)]
            parts.append(paging)
        won, (medals, marks) = sum(record.won for record in records), tally(records)
        parts += [f"{won} of {len(records)} won", f"{medals} of {len(MEDAL_ICONS) * len(records)} medals"]
        parts.append(f"{marks} mastered" if marks else "")
        return "  ·  ".join(filter(None, [*parts, name]))

    # The story.

    def enter(self) -> None:
        super().enter()
        self._tell_story()

    def _tell_story(self) -> None:
        story = self._story
        if (chapter := self.page.chapter) and (news := story.untold(story.on_map(chapter))):
            ends = self._is_home and chapter is self.pack.manifest.chapters[-1] and story.untold(story.closing(chapter))
            story.tell(news, partial(self.turn_to, self.index + 1) if ends else self._regain_focus)

    def _retell(self) -> None:
        if self.page.chapter:
            self._story.tell(self._story.so_far(self.page.chapter), self._regain_focus)

    def _regain_focus(self) -> None:
        self.surface.set_focus(self.caption.card)

    # The board.

    def _make_board(self) -> Board:
        page = self.page
        looks = self.pack.looks(page.chapter) if page.chapter else {} if page.type == "endless" else {"theme": "lab"}
        self.backdrop.show(self.pack, page.chapter, looks)
        self.music = self.backdrop.music
        cards = [
            self._make_folder_card(file) if not page.chapter and is_pack(file) else self._make_card(place, file)
            for place, file in enumerate(page.files)
        ]
        self.previews.keep_only({card.file for card in cards if isinstance(card, LevelCard)})
        if page.type == "own" and len(cards) < PLACES:
            note = (
                f"Draw one in the editor, or put a level's file, or a folder of them, in {self.profile.levels_folder}"
            )
            cards.append(Card("New level", self.navigator.open_editor, "plus", note))
        if page.type == "packs" and len(cards) < PLACES:
            cards.append(Card("Add a pack", self._ask_for_pack, "plus", f"Drop a {SUFFIX} file on this window."))
        for place, card in enumerate(cards):
            card.on_arrow = partial(self._step, place)
        if page.type == "endless":
            return TowerBoard(cards, lambda: self._watched, self._progress)
        if pins := [card for card in cards if isinstance(card, Pin)]:
            places = [stop.at for stop in page.stops if stop.at]
            links = self._links(dict(zip(page.stops, pins, strict=True)))
            ahead = next((each.title for each in self.pages[self.index + 1 :]), "")
            words = f"On to {self.canvas.shorten(ahead, 220, 17, bold=True)}"
            onward = Button(words, partial(self.turn_to, self.index + 1), icon="next", primary=True, size=17)
            onward.having(visible=lambda: bool(ahead) and pins[-1].won)
            return Landscape(pins, lambda: self._watched, places, links, self.backdrop, onward)
        return (Bridge if page.chapter else Board)(cards, lambda: self._watched)

    def _links(self, pins: dict[Stop, Pin]) -> list[Link]:
        def link(before: Stop, after: Stop) -> Link:
            if start := pins.get(before):
                return Link(start, pins.get(after), lambda: start.won, grows=start.file.resolve() == self._left)
            won = self._progress.in_pack(self.pack, before).won
            return Link(None, pins[after], lambda: won)

        return [link(*pair) for pair in self.pack.links() if pair[0] in pins or pair[1] in pins]

    def _make_card(self, place: int, file: Path) -> Card:
        page = self.page
        stop = page.stops[place] if page.chapter else None
        key = self._prefix + stop.id if stop and self._prefix is not None else ""
        card = (Pin if stop and stop.at else LevelCard)(
            file, key, self.previews, self._progress, partial(self._play, file, stop)
        )
        card.number = page.first + place if stop else 0
        watch = Button("", partial(self._watch, card), icon="film", size=16)
        card.buttons.append(watch.having(name=f"Watch {card.text}", tip="Watch your best", visible=lambda: card.won))
        if page.type == "own" or self._prefix is None:
            edit = Button("", partial(self.navigator.open_editor, file), icon="edit", size=16)
            edit.having(name=f"Edit {card.text}", tip="Edit", visible=lambda: card.preview.level is not None)
            card.buttons.append(edit)
        return card

    def _make_folder_card(self, folder: Path) -> Card:
        enter = partial(self._enter, folder)
        try:
            card: Card = FolderCard(open_pack(folder), self.previews, self._progress, enter)
        except GooError as error:
            card = Card(in_words(folder.name), enter, "warning", str(error).replace(str(folder.resolve()), folder.name))
        if is_installed(folder):
            remove = Button("", partial(self._ask_to_remove, folder, card.text), icon="trash", size=16)
            card.buttons.append(remove.having(name=f"Remove {card.text}", tip="Remove"))
        return card

    def _enter(self, folder: Path) -> None:
        try:
            self.navigator.open_pack(open_pack(folder))
        except GooError as error:
            show_problems(self, "This pack needs mending", str(error))

    def _ask_for_pack(self) -> None:
        note = f"Drop a {SUFFIX} file on this window, or type its path."
        self.open(TextDialog("Add a pack", note, "Add", "", lambda typed: self.on_drop(path_from(typed.strip(" \"'")))))

    def _ask_to_remove(self, folder: Path, name: str) -> None:
        def remove() -> None:
            self.profile.packs.remove(folder)
            self.navigator.open_pack(None, folder)

        words = f"Your medals and games in “{name}” are kept, in case you install it again."
        self.ask("Remove the pack?", words, ("Remove", remove), ("Cancel", None))

    def turn_to(self, index: int, place: int | None = None) -> None:
        """`place` is that of the card to put the keyboard on."""
        if index == self.index or not 0 <= index < len(self.pages):
            return
        on_board = self.surface.focus in self.board.children
        self.index, self._left = index, None
        self.board = self._middle.children[1] = self._make_board()
        self.caption.card = next((card for card in self.board.cards if not card.won), self.board.cards[0])
        if on_board:
            self._focus_card(place or 0)
        self.sound.music(self.music)
        self._tell_story()

    def _focus_card(self, place: int) -> None:
        self.caption.card = self.board.cards[place]
        self.surface.set_focus(self.caption.card)

    def _step(self, place: int, direction: int) -> None:
        """The arrows follow the levels in order, from page to page."""
        if 0 <= place + direction < len(self.board.cards):
            self._focus_card(place + direction)
        else:
            self.turn_to(self.index + direction, 0 if direction > 0 else -1)

    def _play(self, file: Path, stop: Stop | None) -> None:
        try:
            level = load_level(file)
        except GooError as error:
            self.sound.play("refuse")
            text = str(error).replace(str(file), file.name)
            dialog = Dialog("This level needs mending", Scroll(Label(text, 16)), width=720)
            again = dialog.button("Try again", partial(self._play, file, stop), icon="retry", primary=True)
            dialog.add(Label(str(file), 14, style.FAINT), Row(again, dialog.button("Close")))
            self.open(dialog)
        else:
            news = self._story.untold(self._story.before(stop)) if stop else []
            self._story.tell(news, partial(self.navigator.play, level))

    def _watch(self, card: LevelCard) -> None:
        if not (path := self.profile.best_replay(card.preview.level or card.key)):
            raise GooError(f"No replay of {card.text} has been kept.")
        replay, level = read_replay(path), card.preview.level
        # A replay names no files, so its pictures come from the level, if that still plays the same.
        self.navigator.watch(replace(replay, level=level) if level and plays_alike(replay.level, level) else replay)

    def update(self, dt: float) -> None:
        self.previews.update()
        self.backdrop.update(dt)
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
        self.backdrop.draw(canvas, self.board.art)
        self.board.draw_ground(canvas)

    def on_scroll(self, pointer: Pointer, notches: float) -> None:
        if self._wheel_rest <= 0 and notches:
            self._wheel_rest = WHEEL_REST
            self.turn_to(self.index + (1 if notches < 0 else -1))
