"""A private X server, so that the tests' mouse and keys reach no desktop and no other run of the tests."""

import ctypes
import os
import shutil
import signal
import subprocess


def start_x_server():
    """Start it and make it the display. It ends with this process, however that ends."""
    if not (shutil.which("Xvfb") and shutil.which("xdotool")):
        return
    read, write = os.pipe()
    command = ["Xvfb", "-displayfd", str(write), "-screen", "0", "1920x1080x24", "-nolisten", "tcp", "-noreset"]
    subprocess.Popen(command, pass_fds=[write], stderr=subprocess.DEVNULL, preexec_fn=_die_with_parent)
    os.close(write)
    with os.fdopen(read) as pipe:
        number = pipe.readline().strip()
    if number:
        os.environ["DISPLAY"] = os.environ["GOO_TEST_DISPLAY"] = f":{number}"


def _die_with_parent():
    set_parent_death_signal = 1
    ctypes.CDLL(None).prctl(set_parent_death_signal, signal.SIGTERM)
