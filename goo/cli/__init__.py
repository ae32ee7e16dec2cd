"""The subcommands. Each imports what it needs when it runs, so that `goo --help` and `goo list` start at once."""

import atexit
import gc
import os
import pkgutil
import sys
from collections.abc import Sequence

from goo.cli.terminal import prepare_streams
from goo.errors import GooError

BAD_INPUT = 2
# As a shell reports a process that SIGINT or SIGPIPE ended.
INTERRUPTED = 130
BROKEN_PIPE = 141


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command line and return its exit code."""
    prepare_streams()
    atexit.register(gc.freeze)  # or leaving spends a fifth of a second on searching numba for garbage
    try:
        from goo.cli.parser import make_parser  # here, so that Ctrl-C during the import is quiet too

        options = vars(make_parser().parse_args(arguments))
        del options["subcommand"]
        return pkgutil.resolve_name(options.pop("handler"))(**options) or 0
    except SystemExit as ending:  # after --help or --version, or after a crash in the window
        return int(ending.code or 0)
    except GooError as error:
        print(error, file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        return BROKEN_PIPE
    finally:
        _settle_output()


def _settle_output() -> None:
    """Python flushes standard output as it exits, and would print an error if that is a closed pipe or a full disk."""
    try:
        if sys.stdout:
            sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
