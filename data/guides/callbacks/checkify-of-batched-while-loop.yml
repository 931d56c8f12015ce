id: "25613ba509bc"
repo: jax-ml/jax
slug: checkify-of-batched-while-loop
writtenBy: model
errorMessage: "Checkify does not support batched while-loops (checkify-of-vmap-of-while). \nHint: if possible, move the vmap to the outer level to get vmap-of-checkify-of-while."
errorClass: ValueError
documentation: >-
  Under `jax.vmap`, a `jax.lax.while_loop` whose condition differs between elements keeps running
  until the last one finishes. `checkify.checkify` cannot add its error tracking to a loop that has
  already been batched in this way.
triggerScenarios: >-
  A whole step is checkified, and somewhere inside it a solver or a rejection sampler is mapped over
  a batch.
solutions:
  - fix: >-
      Replace the `jax.vmap` with `jax.lax.map` while you debug. Elements then run one at a time,
      which is slower. Or swap the order to `jax.vmap(checkify.checkify(f))`, which keeps the
      batching. This works in JAX 0.12.1, but in 0.10.2 it can fail with an internal error about
      `foreach()`.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.experimental import checkify

  def shrink(x):
      return jax.lax.while_loop(lambda v: v > 1, lambda v: v / 2, x)

  xs = jnp.array([3.0, 8.0])

  # before
  checkify.checkify(jax.vmap(shrink), errors=checkify.float_checks)(xs)

  # after
  error, out = checkify.checkify(lambda xs: jax.lax.map(shrink, xs), errors=checkify.float_checks)(xs)
  assert error.get() is None and out.tolist() == [0.75, 1.0]
tags: [checkify, vmap, control-flow]
backgroundTag: unsupported-feature
