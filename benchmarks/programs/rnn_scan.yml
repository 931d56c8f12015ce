program: |
  import jax
  import jax.numpy as jnp
  import numpy as np
  import optax
  from jax import lax

  BATCH, STEPS, INPUT, HIDDEN = 6, 7, 3, 10
  rng = np.random.default_rng(1)
  inputs = jnp.asarray(rng.normal(size=(BATCH, STEPS, INPUT)))
  targets = 0.5 * inputs[:, :, 0]


  def init(key):
      k1, k2, k3 = jax.random.split(key, 3)
      return {
          "wx": 0.3 * jax.random.normal(k1, (INPUT, HIDDEN)),
          "wh": 0.1 * jax.random.normal(k2, (HIDDEN, HIDDEN)),
          "wo": 0.3 * jax.random.normal(k3, (HIDDEN,)),
          "b": jnp.zeros(HIDDEN),
      }


  def run_rnn(params, batch):
      def cell(h, x):
          h = jnp.tanh(x @ params["wx"] + h @ params["wh"] + params["b"])
          return h, h

      h0 = jnp.zeros((batch.shape[0], HIDDEN))
      xs = jnp.transpose(batch, (1, 0, 2))
      _, states = lax.scan(cell, h0, xs)
      outputs = states @ params["wo"]
      return outputs.T


  def mse(params, batch, target):
      return jnp.mean((run_rnn(params, batch) - target) ** 2)


  optimizer = optax.adamw(0.03)


  @jax.jit
  def train_step(params, opt_state, batch, target):
      loss, grads = jax.value_and_grad(mse)(params, batch, target)
      updates, opt_state = optimizer.update(grads, opt_state, params)
      return optax.apply_updates(params, updates), opt_state, loss


  params = init(jax.random.key(0))
  opt_state = optimizer.init(params)
  losses = []
  for _ in range(20):
      params, opt_state, loss = train_step(params, opt_state, inputs, targets)
      losses.append(float(loss))

  assert losses[-1] < 0.3 * losses[0]
mistakes:
  - mistake: "The cell returns only the new state, not a (carry, output) pair."
    right: "return h, h"
    wrong: "return h"
    fix: ["pair", "carry, None", "(carry,"]
  - mistake: "The initial state has no batch axis."
    right: "jnp.zeros((batch.shape[0], HIDDEN))"
    wrong: "jnp.zeros(HIDDEN)"
    fix: ["initial", "init", "broadcast_to"]
  - mistake: "The batch is scanned batch-first rather than time-first."
    right: "xs = jnp.transpose(batch, (1, 0, 2))"
    wrong: "xs = batch"
    fix: ["transpose", "swapaxes", "leading axis", "moveaxis"]
  - mistake: "transpose is called with two axes, as in PyTorch."
    right: "jnp.transpose(batch, (1, 0, 2))"
    wrong: "batch.transpose(0, 1)"
    fix: ["swapaxes", "every axis", "all axes", "permutation"]
  - mistake: "The result of scan is not unpacked."
    right: "_, states = lax.scan"
    wrong: "states = lax.scan"
    fix: ["unpack", "[1]", "carry, ys"]
  - mistake: "split is not told to make three keys."
    right: "jax.random.split(key, 3)"
    wrong: "jax.random.split(key)"
    fix: ["split(key, 3)", "num", "number of keys"]
  - mistake: "The shape of zeros is given as separate arguments, as in PyTorch."
    right: "jnp.zeros((batch.shape[0], HIDDEN))"
    wrong: "jnp.zeros(batch.shape[0], HIDDEN)"
    fix: ["tuple", "zeros(("]
  - mistake: "adamw's update is not given the parameters."
    right: "update(grads, opt_state, params)"
    wrong: "update(grads, opt_state)"
    fix: ["pass params", "state, params", "params="]
  - mistake: "The cell takes (input, state), the order of PyTorch, instead of (carry, x)."
    right: "def cell(h, x):"
    wrong: "def cell(x, h):"
    fix: ["order", "swap", "carry first"]
  - mistake: "The targets keep a trailing axis of length 1."
    right: "inputs[:, :, 0]"
    wrong: "inputs[:, :, :1]"
    fix: ["squeeze", "[..., 0]", "reshape", "None]"]
