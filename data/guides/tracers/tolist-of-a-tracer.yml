id: "9aa662a06d79"
repo: jax-ml/jax
slug: tolist-of-a-tracer
writtenBy: model
errorMessage: "Abstract tracer value encountered where concrete value is expected: {tracer}\nThe tolist() method was called on traced array with aval {aval}.{origin}"
wordings:
  - "The tolist() method was called on the JAX Tracer object {tracer}"
errorClass: ConcretizationTypeError
documentation: >-
  `.tolist()` builds Python numbers out of an array's contents, and an array that is being traced
  has no contents yet. The end of the message names the argument or the operation that made it a
  tracer.
triggerScenarios: >-
  An array is turned into a list inside `jax.jit`, `jax.vmap` or a loop body, to iterate over it, to
  log it, or to use its entries as sizes.
solutions:
  - fix: >-
      Work on the array as a whole, with `jax.numpy` or `jax.vmap`, and call `.tolist()` on what the
      transformed function returns. If the entries are sizes or split points, keep them in a tuple or
      a NumPy array that is not a traced argument. Even `jnp.array([2, 3])` may be a tracer when it is
      built under `jax.jit`.
exampleFix: |
  import jax
  import jax.numpy as jnp

  scores = jnp.array([1.0, 2.0])

  # before
  jax.jit(lambda s: [2 * v for v in s.tolist()])(scores)

  # after
  doubled = jax.jit(lambda s: 2 * s)(scores)
  assert doubled.tolist() == [2.0, 4.0]
references:
  - https://github.com/discopy/discopy/pull/177
tags: [jit, tracing]
backgroundTag: concrete-value-required
