id: "14aaab1a1097"
repo: jax-ml/jax
slug: effects-not-supported-in-checkpoint
writtenBy: model
errorMessage: "Effects not supported in partial-eval of `checkpoint`/`remat`: {effects}"
wordings:
  - "Effects not supported in AD of `checkpoint`/`remat`: {effects}"
errorClass: NotImplementedError
documentation: >-
  `jax.checkpoint` saves memory by running a function a second time during the backward pass. The
  function contains a side effect that must not be repeated, and the set at the end of the message
  says which kind.
triggerScenarios: >-
  An `io_callback` inside a checkpointed layer that is being differentiated. A library operation
  with an effect of its own, such as communication, in the same position.
solutions:
  - fix: >-
      Move the effect out of the checkpointed function, returning the value that it needs if
      necessary. For diagnostics, use `jax.debug.callback` or `jax.debug.print`, which are allowed
      there but may fire again on recomputation. Or remove `jax.checkpoint` from that block, and pay
      for storing its intermediate values.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.experimental import io_callback

  seen = []

  def record(x):
      io_callback(lambda v: seen.append(float(v)), None, jax.lax.stop_gradient(x))

  # before
  @jax.checkpoint
  def layer(x):
      record(x)
      return jnp.sin(x)

  jax.grad(layer)(0.0)

  # after
  def layer(x):
      record(x)
      return jax.checkpoint(jnp.sin)(x)

  assert jax.grad(layer)(0.0) == 1.0
  jax.effects_barrier()
  assert seen == [0.0]
tags: [callbacks, autodiff]
backgroundTag: callback-contract
