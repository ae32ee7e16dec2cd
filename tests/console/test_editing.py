import pytest

from goo.console.editing import LONGEST_HISTORY, LONGEST_LINE, LineEditor


def editor_with(text, history=None):
    editor = LineEditor([] if history is None else history)
    editor.insert(text)
    return editor


def test_editing_in_the_middle_of_a_line():
    editor = editor_with("springk 500; vars")
    editor.left(word=True)
    editor.backspace(word=True)
    editor.insert("900; ")
    assert editor.text == "springk 900; vars"
    editor.home()
    editor.backspace()
    editor.left()
    editor.right(word=True)
    editor.insert("f")
    editor.delete(word=True)
    editor.right()
    editor.delete()
    assert (editor.text, editor.cursor) == ("springkf;vars", 9)
    editor.end()
    editor.right()
    editor.delete()
    assert (editor.text, editor.cursor) == ("springkf;vars", 13)


def test_history_keeps_the_unfinished_line():
    editor = editor_with("spr", ["one", "two"])
    seen = []
    for move in [editor.older] * 3 + [editor.newer] * 3:
        move()
        seen.append(editor.text)
    assert seen == ["two", "one", "one", "two", "spr", "spr"]


def test_history_leaves_out_blanks_and_repeats_and_is_bounded():
    history = []
    editor = LineEditor(history)
    for line in ("vars", " ", "vars ", "help"):
        editor.insert(line)
        editor.enter()
    assert history == ["vars", "help"]
    for number in range(LONGEST_HISTORY):
        editor.insert(f"wait {number}")
        editor.enter()
    assert (len(history), history[0]) == (LONGEST_HISTORY, "wait 0")


def test_pasted_text_becomes_one_printable_line():
    assert editor_with("springk 5  # soft\r\n\r\n# note\ndrag\t1\x1b\n").text == "springk 5; drag 1"
    assert editor_with("\r").text == ""
    assert len(editor_with("x" * 10**6).text) == LONGEST_LINE


def test_tab_types_what_is_shared_and_then_cycles(console):
    editor = editor_with("vars; SPR")
    assert editor.complete(console.shell.complete) == ("springk", "springkf")
    seen = [editor.text]
    for backwards in (False, False, False, True):
        editor.complete(console.shell.complete, backwards)
        seen.append(editor.text)
    assert [text.removeprefix("vars; ") for text in seen] == ["springk", "springk", "springkf", "springk", "springkf"]


def test_tab_finishes_a_sole_candidate_and_leaves_the_rest_of_the_line(console):
    editor = editor_with("stepp")
    editor.complete(console.shell.complete)
    editor.insert("e; vars")
    for _ in "; vars":
        editor.left()
    editor.complete(console.shell.complete)
    assert editor.text == "stepper euler ; vars"


@pytest.mark.parametrize(("folder", "typed"), [("My scripts", "my s"), ("My scripts", '"My'), ("C# notes", "c")])
def test_tab_walks_into_awkward_folders(console, tmp_path, folder, typed):
    (tmp_path / folder).mkdir()
    (tmp_path / folder / "hard.goo").touch()
    (tmp_path / folder / "soft.goo").write_text("springk 100")
    editor = editor_with(f"exec {typed}")
    editor.complete(console.shell.complete)
    editor.insert("s")
    editor.complete(console.shell.complete)
    console.run(editor.enter())
    assert console.game.variables.springk == 100


def test_tab_with_nothing_to_offer_changes_nothing(console):
    editor = editor_with("xyz")
    assert editor.complete(console.shell.complete) == ()
    assert editor.text == "xyz"
