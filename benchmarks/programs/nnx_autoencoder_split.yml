program: |
  import jax
  import jax.numpy as jnp
  import numpy as np
  import optax
  from flax import nnx

  rng = np.random.default_rng(0)
  data = (rng.normal(size=(14, 2)) @ rng.normal(size=(2, 6))).astype(np.float32)


  class Count(nnx.Variable):
      pass


  class Autoencoder(nnx.Module):
      def __init__(self, features, latents, rngs):
          self.encoder = nnx.Linear(features, latents, rngs=rngs)
          self.decoder = nnx.Linear(latents, features, rngs=rngs)
          self.calls = Count(jnp.array(0))

      def __call__(self, x):
          self.calls[...] += 1
          return self.decoder(self.encoder(x))


  model = nnx.jit(lambda: Autoencoder(6, 3, nnx.Rngs(0)))()
  graphdef, params, rest = nnx.split(model, nnx.Param, ...)
  tx = optax.adam(0.08)
  opt_state = tx.init(params)


  def loss_fn(params, rest, x):
      net = nnx.merge(graphdef, params, rest, copy=True)
      reconstruction = net(x)
      return jnp.mean((reconstruction - x) ** 2), nnx.state(net, Count)


  @jax.jit
  def step(params, rest, opt_state, x):
      (loss, rest), grads = jax.value_and_grad(loss_fn, has_aux=True)(params, rest, x)
      updates, opt_state = tx.update(grads, opt_state, params)
      params = optax.apply_updates(params, updates)
      return params, rest, opt_state, loss


  losses = []
  for _ in range(20):
      params, rest, opt_state, loss = step(params, rest, opt_state, data)
      losses.append(float(loss))

  nnx.update(model, params, rest)
  codes = model.encoder(data)
  assert codes.shape == (14, 3)
  assert model.calls[...] == 20
  assert losses[-1] < 0.3 * losses[0]
mistakes:
- mistake: The filters of split do not cover the counter.
  right: graphdef, params, rest = nnx.split(model, nnx.Param, ...)
  wrong: graphdef, params = nnx.split(model, nnx.Param)
  fix:
  - '...'
  - filter
- mistake: split without filters returns two values, and three are unpacked.
  right: nnx.split(model, nnx.Param, ...)
  wrong: nnx.split(model)
  fix:
  - nnx.Param
  - filter
  - graphdef, state
- mistake: merge is given only the parameters and not the rest of the state.
  right: nnx.merge(graphdef, params, rest, copy=True)
  wrong: nnx.merge(graphdef, params, copy=True)
  fix:
  - all the state
  - every state
  - rest
  - all states
- mistake: The state comes before the graphdef in merge, as in early NNX.
  right: nnx.merge(graphdef, params, rest,
  wrong: nnx.merge(params, rest, graphdef,
  fix:
  - graphdef first
  - merge(graphdef
  - order
- mistake: The integer counter is a Param, so it is differentiated.
  right: Count(jnp.array(0))
  wrong: nnx.Param(jnp.array(0))
  fix:
  - nnx.Variable
  - float
  - nnx.Param
- mistake: The loss calls the global model, which mutates its counter inside a transformation.
  right: reconstruction = net(x)
  wrong: reconstruction = model(x)
  fix:
  - argument
  - nnx.merge
  - closure
- mistake: nnx.update returns None, and its result replaces the model.
  right: nnx.update(model, params, rest)
  wrong: model = nnx.update(model, params, rest)
  fix:
  - in place
  - returns None
  - in-place
- mistake: The optimizer state is made from the whole state rather than the parameters.
  right: tx.init(params)
  wrong: tx.init(nnx.state(model))
  fix:
  - nnx.Param
  - same structure
  - init(params)
- mistake: The pair that tx.update returns is not unpacked.
  right: updates, opt_state = tx.update
  wrong: updates = tx.update
  fix:
  - updates, opt_state
  - unpack
- mistake: The data has the samples in its columns.
  right: .astype(np.float32)
  wrong: .astype(np.float32).T
  fix:
  - transpose
  - .T
  - in_features
  - last axis
