"""A worker that fills the cache: python -m goo.compiled FOLDER MODULE:KERNEL..."""

import contextlib
import pkgutil
import sys
from pathlib import Path

from goo.compiled import cache


def main(folder: str, *names: str) -> None:
    cache.Locator.folder = Path(folder)
    functions = [pkgutil.resolve_name(name).function for name in names]
    # First it takes whatever no other worker has claimed, and then it waits for the rest.
    for timeout in 0, -1:
        for function in functions:
            with contextlib.suppress(TimeoutError), cache.claim(function).acquire(timeout=timeout):
                if not cache.is_cached(function):
                    cache.compiled(function)


if __name__ == "__main__":
    main(*sys.argv[1:])
