"""Compiling happens once a machine, whatever state the cache is in."""

import contextlib
import os
import shutil
import sys

import pytest

from goo.compiled import cache
from goo.compiled.kernels import Kernel

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX terminals and owners")


@pytest.mark.skipif(sys.platform != "linux", reason="the others' cache folders cannot be moved")
def test_one_compiling_serves_every_data_folder_and_install_and_writes_only_to_the_users_cache(program):
    user = {"NUMBA_CACHE_DIR": "", "XDG_CACHE_HOME": str(program.cache), "PYTHONDONTWRITEBYTECODE": "1"}
    assert program.run(**user, GOO_HOME="one") == "compiled 42.0"
    assert sorted(file.name for file in program.source.iterdir()) == ["parts.py", "tiny.py"]
    (file,) = written = program.code_files()
    assert file.is_relative_to(program.cache / "goo" / "kernels")

    program.source = program.source.rename(program.folder / "elsewhere")
    program.edit("tiny.py", "@kernel", "# A comment.\n@kernel")
    assert program.run(**user, GOO_HOME="two") == "loaded 42.0"
    assert program.code_files() == written


def test_a_constant_that_changes_in_another_file_is_noticed(program, has_run):
    program.edit("parts.py", "FACTOR = 2", "FACTOR = 10")
    assert program.run() == "compiled 210.0"


def test_damaged_code_is_never_run_and_is_mended(program, has_run):
    (file,) = program.code_files()
    content = bytearray(file.read_bytes())
    content[600:900] = bytes(300)  # inside the machine code, where unpickling notices nothing
    file.write_bytes(content)
    assert [program.run(), program.run()] == ["compiled 42.0", "loaded 42.0"]


def test_another_processor_shares_the_folder_and_disturbs_nothing(program, has_run):
    assert program.run(NUMBA_CPU_NAME="generic") == "compiled 42.0"
    assert len(written := program.code_files()) == 2
    assert program.run() == "loaded 42.0"
    assert program.code_files() == written


def test_an_unwritable_cache_folder_gives_way_to_a_temporary_one_that_lasts(program):
    program.cache.write_text("a file, which stops even root")
    assert [program.run(), program.run()] == ["compiled 42.0", "loaded 42.0"]
    assert all(file.is_relative_to(program.temporary) for file in program.code_files())


@posix_only
def test_a_temporary_folder_that_others_can_write_to_is_not_used_and_the_game_still_runs(program):
    program.cache.touch()
    (shared := program.temporary / f"goo-kernels-{os.getuid()}").mkdir()
    shared.chmod(0o777)
    assert program.run() == "compiled 42.0"
    assert not program.code_files()


def test_a_read_only_cache_that_is_whole_is_used(monkeypatch):
    from goo.physics import integrate

    kernels = [each.__wrapped__ for each in vars(integrate).values() if isinstance(each, Kernel)]
    usual = cache.find_cache(kernels)
    monkeypatch.setattr(cache, "_is_writable", lambda folder: False)
    assert kernels and usual and cache.find_cache(kernels) == usual


def test_two_programs_started_at_once_both_run_and_leave_one_sound_entry(program):
    both = [program.start(), program.start()]
    for process in both:
        out, err = process.communicate(timeout=300)
        assert (out.split()[1], err) == ("42.0", "")
    assert len(program.code_files()) == 1
    assert program.run() == "loaded 42.0"


def test_the_cache_may_be_deleted_just_as_it_is_being_loaded(program, has_run):
    code = """
import shutil
from goo.compiled import loading
def restore(kernel, folder, restore=loading.restore):
    shutil.rmtree(folder)
    return restore(kernel, folder)
loading.restore = restore
print(tiny.pick(values, 0))
"""
    assert program.run(code) == "2.0"


def test_a_program_keeps_its_own_settings_of_numba(program, has_run):
    own = "import numba\n@numba.njit(cache=True)\ndef ones(count): return sum([1] * count)"
    (program.source / "own.py").write_text(own)
    assert program.run("prepare(); import own; print(own.ones(3), tiny.pick(values, 1))") == "3 42.0"
    assert {file.name.split(".")[0]: "kernels" in file.parts for file in program.code_files()} == {
        "own": False,
        "tiny": True,
    }

    shutil.rmtree(program.cache)
    code = "import own; print(tiny.pick(values, 1), own.numba.config.DISABLE_JIT)"
    assert program.run(code, NUMBA_DISABLE_JIT="1") == "42.0 1"


def test_with_bounds_checks_a_wrong_index_or_type_is_an_error(program):
    code = """
for arguments in (values, 2), (values.astype(int), 0), (values[::-1], 0):
    try: tiny.pick(*arguments)
    except Exception as error: print(type(error).__name__)
"""
    assert program.run(code, NUMBA_BOUNDSCHECK="1").split() == ["IndexError", "TypeError", "TypeError"]


def test_a_fault_in_a_kernel_is_shown_with_its_line(program):
    program.edit("tiny.py", "values[index]", "values.colour")
    err = program.start().communicate(timeout=300)[1]
    assert "Unknown attribute 'colour'" in err and 'tiny.py", line 5' in err


@posix_only
def test_a_terminal_gets_a_progress_line_which_is_wiped(program):
    import termios

    screen, terminal = os.openpty()
    termios.tcsetwinsize(terminal, (24, 80))
    process = program.start("print(tiny.pick(values, 1))", stderr=terminal)
    os.close(terminal)
    shown = b""
    with contextlib.suppress(OSError):  # Linux's way to say that the other end is closed
        while more := os.read(screen, 4096):
            shown += more
    os.close(screen)
    assert process.communicate(timeout=300)[0] == "42.0\n"
    assert b"Compiling the engine" in shown and b"100%" in shown
    assert shown.endswith(b"   \r") and b"\n" not in shown


@posix_only
def test_the_workers_of_a_killed_program_stop(program):
    many = "".join(f"@kernel\ndef add{n}(x: float) -> float: return x + {n}\n" for n in range(300))
    program.edit("tiny.py", "@kernel", f"{many}@kernel")
    # Each worker holds the pipe's end open for as long as it lives.
    code = """
import functools, os, subprocess
subprocess.Popen = functools.partial(subprocess.Popen, pass_fds=[os.dup(1)])
prepare(lambda share: share and os.kill(os.getpid(), 9))
"""
    program.start(code).communicate(timeout=300)
    assert 0 < len(program.code_files()) < 300
