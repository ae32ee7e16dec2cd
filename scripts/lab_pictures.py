"""Make the pictures of docs/laboratory.md again: python scripts/lab_pictures.py

It opens a window. With no screen, run it under xvfb-run.
"""

import tempfile
import time
from pathlib import Path

from PIL import Image

from goo.game.twin_session import RIGHT
from goo.level.catalog import solution_for
from goo.level.reader import load_level
from goo.render.context import opening_window

FOLDER = Path(__file__).resolve().parent.parent / "docs" / "pictures"


def main() -> None:
    with opening_window():
        from goo.app.platform_window import open_window

        window = open_window((1280, 720))
    from goo.app import keys
    from goo.app.storage import Profile
    from goo.app.window import App
    from goo.render import gl

    def photograph(name: str) -> None:
        app.draw()
        Image.fromarray(gl.read_pixels((0, 0, *app.size))[..., :3]).save(FOLDER / name, quality=88, subsampling=0)

    def run(seconds: float) -> None:
        for _ in range(round(seconds * 60)):
            app.update(1 / 60)

    with tempfile.TemporaryDirectory() as folder:
        app = App(window, Profile(Path(folder)))
        app.open_lab()
        lab = app.screen
        lab.open_scene(load_level("spring"))
        lab.toggle_split()
        lab.session.set("substeps", 3)
        lab.session.set_on([RIGHT], "stepper", "forward")
        run(8.5)
        photograph("laboratory.jpg")

        lab.open_scene(load_level("euler-tower"))
        run(7)
        photograph("laboratory-side-by-side.jpg")

        lab.open_scene(load_level("marbles"))
        run(7)
        lab.show_scenes()
        while lab.previews.busy:
            time.sleep(0.02)
            run(1 / 60)
        run(1)
        photograph("laboratory-scenes.jpg")

        level = load_level("mind-the-gap")
        app.play(level, solution_for(level.path))
        app.screen.shortcuts[keys.PLOTS]()
        app.screen.docks[0].overlays = {"Forces", "Contacts", "Centre of mass"}
        while app.screen.game.state.moves < 8:
            run(0.1)
        run(0.3)
        photograph("laboratory-overlays.jpg")
        app.close()


if __name__ == "__main__":
    main()
