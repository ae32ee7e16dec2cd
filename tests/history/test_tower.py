"""The endless tower's rewards and records."""

import shutil
from pathlib import Path

import pytest

from goo.game.actions import AddBall
from goo.game.endless import ENDLESS_TOWER, endless_level, goo_in
from goo.game.pilot import Pilot
from goo.game.rewards import Tally, earned, next_reward, rewards
from goo.game.session import Session
from goo.level.model import Ball
from goo.level.reader import load_level
from goo.screens.common.rewards import news
from goo.screens.play.endless import arrivals
from goo.storage import LevelRecord, Profile, Progress
from goo.storage.identity import is_endless
from tests.history.plays import digest, drive

EVERYTHING = Tally(999, 999)
ALL_FOUR = LevelRecord(True, frozenset({"balls", "moves", "time", "master"}))


def test_only_bundled_levels_earn_rewards():
    assert Progress(dict.fromkeys(("limbo", "two-wells", "own/mine", "packs/theirs.a"), ALL_FOUR)).held == (6, 2)


@pytest.mark.parametrize("reward", rewards(), ids=lambda reward: f"{reward.medals}-{reward.marks}")
def test_a_reward_comes_exactly_when_it_is_due_and_changes_the_tower(reward):
    due, short = Tally(reward.medals, reward.marks), Tally(max(reward.medals - 1, 0), max(reward.marks - 1, 0))
    assert set(earned(due)) - set(earned(short)) == {reward}
    before, after = endless_level(0, short), endless_level(0, due)
    assert goo_in(after.balls) - goo_in(before.balls) == reward.goo
    assert (len(after.scenery) > len(before.scenery)) != bool(reward.goo)
    assert is_endless(after)
    assert news(short, due) == f"New at the tower: {reward.name}!"


def test_the_next_reward_is_for_marks_once_medals_have_earned_theirs():
    assert [next_reward(held).name for held in (Tally(), Tally(999))] == ["kites", "a statue of you"]
    assert news(Tally(3), Tally(4)) == "2 more medals bring three balloons to the tower."
    assert (next_reward(EVERYTHING), news(EVERYTHING, EVERYTHING)) == (None, "")


def test_an_edited_tower_is_not_the_endless_one(tmp_path):
    level = endless_level(40, EVERYTHING)
    assert not is_endless(level.changed(balls=(*level.balls, Ball((0, 30), pinned=True))))
    assert not is_endless(level.changed(theme="coast", path=tmp_path / "mine.yaml"))


def test_goo_that_was_earned_since_arrives_kind_by_kind_and_once():
    session, wanted = Session(endless_level(5, Tally(6))), endless_level(7, Tally(36))
    new = arrivals(session.game, wanted)
    assert sorted(action.kind for action in new) == ["balloon"] * 4 + ["common"] * 2 + ["sticky"] * 4
    session.tick(new)
    assert (arrivals(session.game, wanted), session.tuned) == ([], False)


def test_a_beaten_record_leaves_one_flag_however_long_the_climb(tmp_path):
    def climb(*places):
        profile, session = Profile(tmp_path), Session(endless_level(0))
        for place in places:
            drive(session, Pilot(session.game).place(*place))
            profile.record_result(session)
        return Profile(tmp_path).progress

    first = climb((0.6, 2.2))
    assert first.earlier_heights == ()
    second = climb((0.6, 2.3), (-0.6, 2.2), (0, 3.2), (1.1, 3.3), (0.5, 4.2))
    assert (second.earlier_heights, second.height) == ((first.height,), pytest.approx(4.2, abs=0.1))
    second.absorb(Progress(earlier_heights=(2.9, 7.5)))
    assert second.earlier_heights == (2.9, 7.5)


def test_a_tower_saved_by_release_1_0_opens_whole_under_the_new_sky(tmp_path):
    profile = Profile(shutil.copytree(Path(__file__).parents[1] / "samples/tower-1", tmp_path / "home"))
    given = profile.with_saved_goo(load_level(ENDLESS_TOWER))
    session = profile.resume(given)
    game = session.game
    assert (len(game.state.balls), len(game.state.strands), game.state.moves) == (17 + 34, 11 + 2 * 3, 3)
    assert game.height == pytest.approx(3.2, abs=0.05) == profile.progress.height
    assert (profile.newer_level(session), profile.messages) == (None, [])
    assert game.level.scenery == given.scenery != load_level(ENDLESS_TOWER).scenery

    session.paused = False
    session.tick([AddBall(-6, 1, "balloon")])
    profile.save_game(session)
    assert digest(again := Profile(profile.folder).resume(given)) == digest(session)
    assert [again.undo() for _ in range(5)] == [True] * 4 + [False]
