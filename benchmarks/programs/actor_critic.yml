program: |
  import chex
  import flax.linen as nn
  import jax
  import jax.numpy as jnp
  import numpy as np
  import optax
  from flax import struct


  @struct.dataclass
  class Rollout:
      obs: jax.Array
      actions: jax.Array
      rewards: jax.Array
      dones: jax.Array
      env_name: str = struct.field(pytree_node=False, default="corridor")


  class ActorCritic(nn.Module):
      @nn.compact
      def __call__(self, obs):
          hidden = nn.tanh(nn.Dense(10)(obs))
          return nn.Dense(3)(hidden), nn.Dense(1)(hidden).squeeze(-1)


  def discounted_returns(rollout, gamma=0.5):
      def backward(future, step):
          reward, done = step
          total = reward + gamma * future * (1.0 - done)
          return total, total

      _, returns = jax.lax.scan(backward, jnp.zeros(()), (rollout.rewards, rollout.dones), reverse=True)
      return returns


  def loss_fn(params, rollout):
      chex.assert_rank(rollout.obs, 2)
      chex.assert_type(rollout.actions, int)
      logits, values = network.apply(params, rollout.obs)
      returns = discounted_returns(rollout)
      chex.assert_equal_shape([values, returns])
      chosen = jnp.take_along_axis(jax.nn.log_softmax(logits), rollout.actions[:, None], axis=1)[:, 0]
      advantages = jax.lax.stop_gradient(returns - values)
      value_loss = jnp.mean((returns - values) ** 2)
      return value_loss - 0.1 * jnp.mean(chosen * advantages), value_loss


  @jax.jit
  def update(params, opt_state, rollout):
      grads, value_loss = jax.grad(loss_fn, has_aux=True)(params, rollout)
      updates, opt_state = tx.update(grads, opt_state)
      return optax.apply_updates(params, updates), opt_state, value_loss


  rng = np.random.default_rng(0)
  obs = rng.normal(size=(14, 6)).astype(np.float32)
  actions = rng.integers(0, 3, size=14)
  dones = (np.arange(14) % 7 == 6).astype(np.float32)
  rollout = Rollout(obs=obs, actions=actions, rewards=obs[:, 0] + 1, dones=dones)
  rollout = rollout.replace(rewards=np.clip(rollout.rewards, -2, 2))
  network = ActorCritic()
  params = jax.jit(network.init)(jax.random.key(0), obs)
  tx = optax.sgd(0.1)
  opt_state = tx.init(params)
  losses = []
  for _ in range(20):
      params, opt_state, value_loss = update(params, opt_state, rollout)
      losses.append(float(value_loss))
  assert losses[-1] < 0.4 * losses[0]
mistakes:
- mistake: The critic's output keeps its last axis of size 1.
  right: nn.Dense(1)(hidden).squeeze(-1)
  wrong: nn.Dense(1)(hidden)
  fix:
  - squeeze
  - '[:, 0]'
  - '[..., 0]'
  - ravel
- mistake: The string field is a pytree leaf.
  right: struct.field(pytree_node=False, default="corridor")
  wrong: '"corridor"'
  fix:
  - pytree_node=False
  - static
- mistake: The rollout is an ordinary dataclass, not a pytree.
  right: "@struct.dataclass\nclass Rollout:"
  wrong: "import dataclasses\n\n\n@dataclasses.dataclass\nclass Rollout:\n    replace = dataclasses.replace"
  fix:
  - struct.dataclass
  - register_dataclass
  - pytree
- mistake: A field of the frozen dataclass is assigned in place.
  right: rollout = rollout.replace(rewards=np.clip(rollout.rewards, -2, 2))
  wrong: rollout.rewards = np.clip(rollout.rewards, -2, 2)
  fix:
  - .replace(
  - replace
- mistake: The actions are stored as floats.
  right: actions = rng.integers(0, 3, size=14)
  wrong: actions = rng.integers(0, 3, size=14).astype(np.float32)
  fix:
  - astype
  - int32
  - integer
- mistake: A Python conditional tests the traced done flag.
  right: total = reward + gamma * future * (1.0 - done)
  wrong: total = reward if done else reward + gamma * future
  fix:
  - jnp.where
  - lax.cond
- mistake: The dones have one more entry than the rewards.
  right: np.arange(14) % 7
  wrong: np.arange(15) % 7
  fix:
  - same length
  - leading
  - same size
- mistake: The arrays are passed to assert_equal_shape separately rather than in a list.
  right: chex.assert_equal_shape([values, returns])
  wrong: chex.assert_equal_shape(values, returns)
  fix:
  - list
  - sequence
  - ([
- mistake: The indices for take_along_axis have fewer axes than the array.
  right: rollout.actions[:, None], axis=1)[:, 0]
  wrong: rollout.actions, axis=1)
  fix:
  - '[:, None]'
  - expand_dims
  - '[..., None]'
- mistake: grad with has_aux returns (grads, aux), and they are unpacked the other way round.
  right: grads, value_loss = jax.grad
  wrong: value_loss, grads = jax.grad
  fix:
  - grads, aux
  - order
  - value_and_grad
