program: |
  from functools import partial
  from typing import NamedTuple

  import jax
  import jax.numpy as jnp
  import numpy as np

  NUM_ENVS, HORIZON, GOAL = 6, 14, 4
  MOVES = jnp.array([-1, 0, 1])


  class EnvState(NamedTuple):
      position: jax.Array
      time: jax.Array


  def reset(key):
      position = jax.random.randint(key, (), 0, 3)
      return EnvState(position=position, time=jnp.int32(0))


  def env_step(state, action, key):
      position = jnp.clip(state.position + MOVES[action], 0, GOAL)
      state = state._replace(position=position, time=state.time + 1)
      done = position == GOAL
      reward = done.astype(jnp.float32)
      fresh = reset(key)
      state = jax.tree.map(lambda a, b: jnp.where(done, a, b), fresh, state)
      return state, reward


  @partial(jax.jit, static_argnames="horizon")
  def rollout(logits, key, horizon):
      def one_step(state, key):
          action_key, env_key = jax.random.split(key)
          action = jax.random.categorical(action_key, logits[state.position])
          state, reward = env_step(state, action, env_key)
          return state, reward

      reset_key, key = jax.random.split(key)
      step_keys = jax.random.split(key, horizon)
      _, rewards = jax.lax.scan(one_step, reset(reset_key), step_keys)
      return rewards.sum()


  policy = jnp.asarray(np.tile([-9.0, -9.0, 9.0], (GOAL + 1, 1)))
  key = jax.random.key(7)
  env_keys = jax.random.split(key, NUM_ENVS)
  returns = jax.vmap(lambda k: rollout(policy, k, HORIZON))(env_keys)

  assert returns.shape == (NUM_ENVS,)
  assert np.asarray(returns).min() >= 3
mistakes:
  - mistake: "A field of the NamedTuple is assigned to."
    right: "state = state._replace(position=position, time=state.time + 1)"
    wrong: "state.position = position\n    state.time += 1"
    fix: ["_replace", "new instance"]
  - mistake: "The table of moves is a Python list, indexed by a traced action."
    right: "jnp.array([-1, 0, 1])"
    wrong: "[-1, 0, 1]"
    fix: ["jnp.array", "asarray"]
  - mistake: "The state is a plain class, not a pytree."
    right: "class EnvState(NamedTuple):\n    position: jax.Array\n    time: jax.Array"
    wrong: "class EnvState:\n    def __init__(self, position, time):\n        self.position, self.time = position, time\n\n    def _replace(self, **fields):\n        return EnvState(**fields)"
    fix: ["NamedTuple", "register", "pytree"]
  - mistake: "The reset is chosen with a Python if on a traced flag."
    right: "state = jax.tree.map(lambda a, b: jnp.where(done, a, b), fresh, state)"
    wrong: "if done:\n        state = fresh"
    fix: ["where", "lax.cond"]
  - mistake: "jnp.where is applied to whole NamedTuples."
    right: "jax.tree.map(lambda a, b: jnp.where(done, a, b), fresh, state)"
    wrong: "jnp.where(done, fresh, state)"
    fix: ["tree.map", "tree_map", "lax.cond"]
  - mistake: "One key is given to vmap instead of one per environment."
    right: "env_keys = jax.random.split(key, NUM_ENVS)"
    wrong: "env_keys = key"
    fix: ["split", "one key per"]
  - mistake: "The horizon, which is the number of keys, is not static."
    right: "@partial(jax.jit, static_argnames=\"horizon\")"
    wrong: "@jax.jit"
    fix: ["static_argnames", "static_argnums"]
  - mistake: "randint is called with NumPy's order of arguments."
    right: "randint(key, (), 0, 3)"
    wrong: "randint(key, 0, 3, ())"
    fix: ["minval", "order", "shape"]
  - mistake: "The result of split is not unpacked, so two keys are used as one."
    right: "action_key, env_key = jax.random.split(key)"
    wrong: "action_key = jax.random.split(key)\n        env_key = key"
    fix: ["unpack", "key, subkey", "single key"]
  - mistake: "clip is given the removed keywords a_min and a_max."
    right: "MOVES[action], 0, GOAL)"
    wrong: "MOVES[action], a_min=0, a_max=GOAL)"
    fix: ["min=", "max=", "positional"]
