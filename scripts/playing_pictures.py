"""Make the pictures of docs/playing.md again: python scripts/playing_pictures.py

It opens a window. With no screen, run it under xvfb-run.
"""

import tempfile
from pathlib import Path

from PIL import Image

from goo.level.catalog import bundled
from goo.level.reader import load_level
from goo.render.context import opening_window

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"


def main() -> None:
    with opening_window():
        from goo.app.platform_window import open_window

        window = open_window((1280, 720))
    from goo.app.storage import Profile
    from goo.app.window import App
    from goo.render import gl

    def photograph(name: str) -> None:
        app.draw()
        Image.fromarray(gl.read_pixels((0, 0, *app.size))[..., :3]).save(IMAGES / name, quality=88)

    def run(seconds: float) -> None:
        for _ in range(round(seconds * 20)):
            app.update(1 / 20)

    with tempfile.TemporaryDirectory() as folder:
        app = App(window, Profile(Path(folder)))
        entry = bundled()[1]
        app.play(load_level(entry.file), entry.solution)
        screen = app.screen
        screen.time.timeline_wanted = True
        while screen.game.state.moves < 9 or not (plan := screen.game.preview()) or plan.refusal:
            app.update(1 / 60)
        photograph("playing.jpg")
        screen.time.timeline_wanted = False
        while not screen.surface.dialog:
            run(0.1)
        run(2)
        photograph("playing-result.jpg")
        app.close()


if __name__ == "__main__":
    main()
