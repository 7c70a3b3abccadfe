"""Learns Blocks on a small field, with MaskablePPO.

pip install sb3-contrib
python bindings/python/examples/ppo.py [STEPS]
"""

import sys

import gymnasium
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

import tilefall

SIZE = (6, 8)


def make_env() -> gymnasium.Env[object, object]:
    return gymnasium.make("tilefall/Blocks-v0", size=SIZE)


# A network this small is fastest on one thread.
torch.set_num_threads(1)
model = MaskablePPO(
    "MultiInputPolicy",
    make_vec_env(make_env, n_envs=32, seed=0),
    n_steps=64,
    batch_size=512,
    n_epochs=4,
    learning_rate=2e-3,
    gamma=0.95,
    gae_lambda=0.8,
    policy_kwargs={"net_arch": [128, 128], "activation_fn": torch.nn.ReLU},
    seed=0,
)
model.learn(int(sys.argv[1]) if len(sys.argv) > 1 else 1_000_000)


def player(game: tilefall.Blocks) -> int:
    action, _ = model.predict(game.observation(), action_masks=game.action_mask(), deterministic=True)
    return int(action)


print(tilefall.evaluate(player, "blocks", size=SIZE, against={"random": 100, "quick": 100}))
