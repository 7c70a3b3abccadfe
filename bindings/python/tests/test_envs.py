"""The Gymnasium environments, single and vector."""

import copy
import pickle
import sys
import threading

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode

import tilefall

MERGE, BLOCKS = "tilefall/2048-v0", "tilefall/Blocks-v0"
KINDS = [
    (MERGE, {}),
    (MERGE, {"size": (2, 3), "four_chance": 0.5}),
    (BLOCKS, {}),
    (BLOCKS, {"mode": "dig-18", "tucks": True, "reward": "points"}),
    (BLOCKS, {"size": "5x8", "reward": "attack"}),
]
each_kind = pytest.mark.parametrize(("name", "options"), KINDS)


def play_to_the_end(env, seed):
    env.action_space.seed(seed)
    (observation, info), total, terminated = env.reset(seed=seed), 0, False
    while not terminated:
        assert np.array_equal(env.unwrapped.action_masks(), info["action_mask"])
        observation, reward, terminated, _, info = env.step(env.action_space.sample(info["action_mask"]))
        assert observation in env.observation_space
        assert not info["illegal"]
        total += reward
    assert not info["action_mask"].any()
    return observation, total, info


@each_kind
@pytest.mark.parametrize("render_mode", [None, "ansi", "rgb_array"])
def test_it_passes_check_env(name, options, render_mode):
    check_env(gymnasium.make(name, render_mode=render_mode, **options).unwrapped)


@each_kind
def test_an_episode_is_a_game_whose_replay_verifies(name, options, program):
    env = gymnasium.make(name, **options)
    observation, total, info = play_to_the_end(env, 3)
    game, verified = env.unwrapped.game(), program("verify", "-", text=env.unwrapped.replay())
    assert (verified["valid"], verified["over"], verified["score"], game.seed) == (True, True, game.score, 3)
    assert data_equivalence(game.observation(), observation)
    assert info[options.get("reward", "score" if name == MERGE else "lines")] == total
    assert name == BLOCKS or total == game.score


def test_a_seed_deals_the_game_of_the_program(program, tmp_path):
    seed = 2**64 - 1
    program("2048", "simulate", "--player", "random", "--games", 1, "--seed", seed, "--replays", tmp_path)
    moves = [move.played for move in tilefall.load(tmp_path / f"2048-{seed}.txt").review().moves]
    env = gymnasium.make(MERGE)
    env.reset(seed=seed)
    assert [env.step(move)[2] for move in moves] == [False] * (len(moves) - 1) + [True]
    assert env.unwrapped.replay() == (tmp_path / f"2048-{seed}.txt").read_text()

    program("blocks", "simulate", "--pieces", 12, "--seed", seed, "--replay", tmp_path / "blocks.txt")
    theirs, env = tilefall.load(tmp_path / "blocks.txt"), gymnasium.make(BLOCKS, tucks=True)
    env.reset(seed=seed)
    for move in theirs.review().moves:
        observation, *_ = env.step(env.unwrapped.game().action_of(move.played, tucks=True))
    assert data_equivalence(observation, theirs.observation())


@each_kind
def test_an_illegal_action_changes_nothing(name, options):
    env = gymnasium.make(name, **options)
    observation, info = env.reset(seed=1)
    while info["action_mask"].all():
        observation, *_, info = env.step(0)
    after, reward, terminated, _, later = env.step(info["action_mask"].argmin())
    assert data_equivalence(after, observation)
    assert (reward, terminated, later["illegal"]) == (0, False, True)


def assert_same_info(ours, theirs):
    assert ours.keys() == theirs.keys()
    for key in (key for key in theirs if key[0] != "_"):
        present = theirs[f"_{key}"]
        assert np.array_equal(ours[f"_{key}"], present)
        if key == "final_info":
            assert_same_info(ours[key], theirs[key])
        else:
            assert data_equivalence(ours[key][present], theirs[key][present], exact=True), key


@each_kind
@pytest.mark.parametrize("mode", AutoresetMode)
def test_a_batch_plays_as_gymnasium_does_with_single_environments(name, options, mode):
    options = options | {"max_episode_steps": 150 if name == MERGE else 40}
    ours = gymnasium.make_vec(name, 5, autoreset_mode=mode, **options)
    theirs = gymnasium.make_vec(name, 5, "sync", vector_kwargs={"autoreset_mode": mode}, **options)
    assert isinstance(ours, tilefall.VectorEnv2048 | tilefall.BlocksVectorEnv)
    assert (ours.observation_space, ours.action_space) == (theirs.observation_space, theirs.action_space)

    def on_both(call):
        (*values, info), (*expected, expected_info) = call(ours), call(theirs)
        assert data_equivalence(values, expected, exact=True)
        assert_same_info(info, expected_info)
        return *values, info

    chance, ends = np.random.default_rng(1), 0
    _, info = on_both(lambda envs: envs.reset(seed=11))
    for _ in range(400):
        # Now and then an illegal action wins the draw.
        actions = (chance.random(info["action_mask"].shape) + 0.9 * info["action_mask"]).argmax(axis=1)
        _, _, terminated, truncated, info = on_both(lambda envs, actions=actions: envs.step(actions))
        assert np.array_equal(ours.action_masks(), info["action_mask"])
        ended = terminated | truncated
        ends += ended.sum()
        if mode is AutoresetMode.DISABLED and ended.any():
            on_both(lambda envs, ended=ended: envs.reset(options={"reset_mask": ended}))
    assert ends > 5
    assert ours.replay(-1) == theirs.envs[-1].unwrapped.replay()


@each_kind
def test_copies_and_pickles_go_on_as_the_original_does(name, options):
    envs = gymnasium.make_vec(name, 3, max_episode_steps=9, **options)
    _, info = envs.reset(seed=[4, None, 2])
    for _ in range(12):
        others = [copy.deepcopy(envs), pickle.loads(pickle.dumps(envs))]
        actions = info["action_mask"].argmax(axis=1)
        *values, info = envs.step(actions)
        assert all(data_equivalence(other.step(actions), (*values, info)) for other in others)


def test_what_a_step_gave_stays_as_it_was():
    envs = gymnasium.make_vec(MERGE, 4)
    envs.reset(seed=0)
    given = envs.step([0, 1, 2, 3])
    kept = copy.deepcopy(given)
    envs.step([3, 2, 1, 0])
    assert data_equivalence(given, kept)


def test_other_threads_run_during_a_step():
    envs = gymnasium.make_vec(BLOCKS, 2000, size=(8, 16))
    envs.reset(seed=0)
    actions, may_run, has_run = np.zeros(2000, int), threading.Event(), threading.Event()
    thread, usual = threading.Thread(target=lambda: may_run.wait() and has_run.set()), sys.getswitchinterval()
    thread.start()
    # So that only a native call can hand the lock over.
    sys.setswitchinterval(1000)
    try:
        may_run.set()
        assert any(envs._task.batch.step(actions, True) and has_run.is_set() for _ in range(200))
    finally:
        sys.setswitchinterval(usual)
        thread.join()


@each_kind
def test_pictures_keep_their_size_and_follow_the_game(name, options):
    envs = gymnasium.make_vec(name, 2, render_mode="rgb_array", **options)
    _, info = envs.reset(seed=1)
    before = envs.render()
    envs.step(info["action_mask"].argmax(axis=1))
    for one, other in zip(before, envs.render(), strict=True):
        assert one.shape == other.shape
        assert (one != other).any()
