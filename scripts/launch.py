"""What scripts/play and scripts/test do on every platform: make a virtual environment, then run in it."""

from __future__ import annotations

import ctypes.util
import hashlib
import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

# Debian's packages for the window tests, by the program or the library that shows each to be there.
PROGRAMS = {"xvfb": "Xvfb", "xdotool": "xdotool", "x11-xkb-utils": "setxkbmap"}
LIBRARIES = {
    "libgl1": "GL",
    "libglx-mesa0": "GLX_mesa",
    "libegl1": "EGL",
    "libegl-mesa0": "EGL_mesa",
    "libx11-6": "X11",
    "libxrender1": "Xrender",
    "libfontconfig1": "fontconfig",
    "libfreetype6": "freetype",
    "libopenal1": "openal",
}
# And by a file of theirs: fonts for Hebrew, Arabic and Cyrillic, for Japanese, and for emoji.
FONTS = {
    "fonts-dejavu-core": "DejaVuSans.ttf",
    "fonts-wqy-microhei": "wqy-microhei.ttc",
    "fonts-noto-color-emoji": "NotoColorEmoji.ttf",
}
FONT_FOLDER = Path("/usr/share/fonts")


def environment(name: str, extra: str) -> Path:
    """The programs' folder of an environment with the checkout installed, made anew when its needs have changed."""
    folder = ROOT / f".venv-{name}"
    programs = folder / ("Scripts" if os.name == "nt" else "bin")
    stamp = folder / "installed"
    needs = hashlib.sha256(ascii([ROOT, sys.version, extra]).encode() + (ROOT / "setup.cfg").read_bytes()).hexdigest()
    if stamp.is_file() and stamp.read_text() == needs and shutil.which("python", path=programs):
        return programs
    print(f"Setting up {folder}. This happens once.", file=sys.stderr)
    if subprocess.call([sys.executable, "-m", "venv", "--clear", folder], stdout=sys.stderr):
        sys.exit("Could not make a virtual environment. On Debian and Ubuntu: sudo apt-get install python3-venv")
    install = [programs / "python", "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable"]
    if subprocess.call([*install, f".[{extra}]"], cwd=ROOT, stdout=sys.stderr):
        sys.exit("Could not install what Goo needs; pip says why above. The first run needs a network connection.")
    stamp.write_text(needs)
    return programs


def missing_packages() -> list[str]:
    missing = [package for package, program in PROGRAMS.items() if not shutil.which(program)]
    missing += [package for package, library in LIBRARIES.items() if not ctypes.util.find_library(library)]
    missing += [package for package, file in FONTS.items() if not any(FONT_FOLDER.rglob(file))]
    # Mesa's software renderer has no name to look for, and is needed wherever the rest of Mesa was absent.
    return [*missing, "libgl1-mesa-dri"] if "libglx-mesa0" in missing else missing


def provide_display() -> str | None:
    """Install Xvfb, Mesa and the rest where that is possible. Otherwise return advice on what is missing."""
    missing = missing_packages() if sys.platform == "linux" else []
    if not missing:
        return None
    if os.geteuid() == 0 and shutil.which("apt-get"):
        quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
        subprocess.call(["apt-get", "update", "-qq"], env=quiet)
        if subprocess.call(["apt-get", "install", "-qq", "--no-install-recommends", *missing], env=quiet) == 0:
            return None
    return f"The window tests need more packages. On Debian and Ubuntu: sudo apt-get install {' '.join(missing)}"


def hand_over(command: list[str]) -> None:
    if os.name != "nt":
        os.execvp(command[0], command)
    signal.signal(signal.SIGINT, lambda *_: None)  # Ctrl-C is for the program
    sys.exit(subprocess.call(command))


def main(task: str, *arguments: str) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 (this file runs before any installer has checked)
        sys.exit(f"Goo needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    if task == "play":
        hand_over([str(environment("play", "gif") / "goo"), *arguments])
    else:
        if advice := provide_display():
            print(advice, file=sys.stderr)
            if not arguments:  # with some, the chosen tests may need no window
                sys.exit(1)
        python = environment("test", "dev") / "python"
        os.chdir(ROOT)
        hand_over([str(python), "-m", "pytest", "--numprocesses=auto", "--dist=worksteal", *arguments])


if __name__ == "__main__":
    main(*sys.argv[1:])
