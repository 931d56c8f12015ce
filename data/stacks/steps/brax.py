import jax
import numpy as np
from brax import envs
from brax.training.agents.ppo import train as ppo

sizes = ["num_envs", "num_eval_envs", "batch_size", "num_minibatches", "num_updates_per_batch"]
_, params, metrics = ppo.train(
    envs.get_environment("fast"),
    num_timesteps=2,
    episode_length=2,
    unroll_length=2,
    **dict.fromkeys(sizes, 1),
)
assert np.isfinite(metrics["training/total_loss"])
assert all(np.isfinite(each).all() for each in jax.tree_util.tree_leaves(params[1]))
