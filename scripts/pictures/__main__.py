"""Make the pictures in docs/pictures again: python -m scripts.pictures [GROUP...]

It opens a window. With no screen, run it under xvfb-run.
"""

import sys
from pathlib import Path

from PIL import Image

from goo.graphics.context import opening_window

FOLDER = Path(__file__).resolve().parents[2] / "docs" / "pictures"


def main() -> None:
    with opening_window():
        from goo.app.platform_window import open_window

        window = open_window((1280, 720))
    from scripts.pictures import moments, motifs, screens

    groups = {"campaign": moments.campaign, "examples": moments.examples, "motifs": motifs.motifs}
    groups |= {shoot.__name__: screens.in_window(window, shoot) for shoot in screens.SHOOTS}
    if unknown := set(sys.argv[1:]) - set(groups):
        sys.exit(f"There is no group {', '.join(unknown)}. There are {', '.join(groups)}.")
    for group in sys.argv[1:] or groups:
        for name, pixels in groups[group]():
            Image.fromarray(pixels[..., :3]).save(FOLDER / name, quality=88, optimize=True)
            print(f"{name}: {(FOLDER / name).stat().st_size // 1000} kB")


main()
