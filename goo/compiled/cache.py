"""Machine code, kept in the user's cache folder. Worker processes compile what is missing, one to a core."""

import contextlib
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, Self

import numba
import platformdirs
from numba.extending import register_jitable

from goo.compiled.kernels import CHECKED, ROUTINES, Progress
from goo.compiled.signatures import OPTIONS, Function, call_tree, fingerprint, signature

MOST_WORKERS = 4  # each takes about 300 MB
NOTICE = "Compiling the engine for this machine. This happens once"

_registered: set[Function] = set()


class Locator:
    """Tells numba where a kernel's code is kept: under its fingerprint, wherever the game is installed."""

    folder = platformdirs.user_cache_path("goo", appauthor=False) / "kernels"

    def __init__(self, function: Function) -> None:
        self._function = function

    @classmethod
    def from_function(cls, function: Function, _source: str) -> Self:
        return cls(function)

    def get_cache_path(self) -> str:
        return str(_folder_of(self._function))

    def ensure_cache_path(self) -> None:
        _folder_of(self._function).mkdir(parents=True, exist_ok=True)

    def get_source_stamp(self) -> str:
        return fingerprint(self._function)

    def get_disambiguator(self) -> str:
        return "0"


def load(functions: Sequence[Function], progress: Progress | None) -> list[Function]:
    """Each function's compiled form."""
    if missing := [function for function in functions if not is_cached(function)]:
        _find_writable_folder()
        with contextlib.nullcontext(progress) if progress else _progress_line() as report:
            _compile_in_workers(missing, report)
    return [compiled(function) for function in functions]


def is_cached(function: Function) -> bool:
    return any(_folder_of(function).glob(f"*.py{sys.version_info.major}{sys.version_info.minor}*.nbc"))


def compiled(function: Function) -> Function:
    """From the cache or, if it is not there, compiled now and put there."""
    for new in ROUTINES - _registered:
        register_jitable(**OPTIONS)(new)
        _registered.add(new)
    # The setting is global, and a program that imports the game may use numba too.
    config: Any = numba.config
    others, config.CACHE_LOCATOR_CLASSES = config.CACHE_LOCATOR_CLASSES, f"{__name__}.Locator"
    try:
        dispatcher: Any = numba.njit(cache=True, **OPTIONS)(function)
    finally:
        config.CACHE_LOCATOR_CLASSES = others
    try:
        entry = dispatcher.compile(signature(function))
    except Exception:  # a damaged cache or a full disk, either of which can raise nearly anything
        _forget(function)
        dispatcher = numba.njit(**OPTIONS)(function)
        entry = dispatcher.compile(signature(function))
    dispatcher.disable_compile()
    function.__dict__["dispatcher"] = dispatcher  # it owns the machine code
    return dispatcher if CHECKED else entry


def claim(function: Function) -> Any:
    """A lock that whoever compiles a kernel holds, so that two games started at once share the work."""
    from filelock import FileLock

    return FileLock(_folder_of(function) / "lock")


def _folder_of(function: Function) -> Path:
    return Locator.folder / f"{function.__name__.strip('_')}-{fingerprint(function)}"


def _forget(function: Function) -> None:
    for file in _folder_of(function).glob("*.nb?"):
        with contextlib.suppress(OSError):
            file.unlink()


def _find_writable_folder() -> None:
    try:
        Locator.folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=Locator.folder).close()
    except OSError:
        scratch = _find_writable_folder.__dict__["scratch"] = tempfile.TemporaryDirectory(prefix="goo-")
        Locator.folder = Path(scratch.name)


def _compile_in_workers(functions: list[Function], progress: Progress) -> None:
    # Time to compile goes with the amount of bytecode. The largest go first, so that the workers finish together.
    size = {function: sum(len(each.__code__.co_code) for each in call_tree(function)) for function in functions}
    names = [f"{each.__module__}:{each.__name__}" for each in sorted(size, key=size.__getitem__, reverse=True)]
    path = os.pathsep.join(sys.path)
    workers = [
        subprocess.Popen(
            [sys.executable, "-P", "-m", "goo.compiled", Locator.folder, *names],
            env=os.environ | {"PYTHONPATH": path},
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
        for _ in range(min(os.cpu_count() or 1, MOST_WORKERS, len(names)))
    ]
    try:
        while any(worker.poll() is None for worker in workers):
            progress(sum(size[function] for function in functions if is_cached(function)) / sum(size.values()))
            time.sleep(0.1)
        progress(1.0)
    finally:
        for worker in workers:
            worker.kill()
            worker.wait()


@contextlib.contextmanager
def _progress_line() -> Iterator[Progress]:
    from tqdm import tqdm

    shape = "{desc}: {percentage:3.0f}%|{bar:20}| {elapsed}"
    with tqdm(total=100, desc=NOTICE, bar_format=shape, leave=False, disable=None, miniters=0) as line:

        def show(share: float) -> None:
            line.update(int(100 * share) - line.n)

        yield show
