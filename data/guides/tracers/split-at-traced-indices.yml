id: "bf93aa7d84fe"
repo: jax-ml/jax
slug: split-at-traced-indices
writtenBy: model
errorMessage: "in jax.numpy.{op} argument 1"
wordings:
  - "in jax.numpy.split argument 1"
errorClass: ConcretizationTypeError
documentation: >-
  "Argument 1" is `indices_or_sections`, the second argument of `jnp.split` and its relatives such as
  `jnp.array_split`. It fixes how many pieces there are and how long each is, so it must be known while
  tracing.
triggerScenarios: >-
  Split points computed with `jnp.cumsum` inside a jitted function, where even constants become tracers.
  Split points or a piece count passed as a non-static argument.
commonSituations: >-
  Cutting a flat parameter vector, or a fused projection, into parts of known sizes.
solutions:
  - fix: >-
      Compute the split points with NumPy or plain Python, for example `np.cumsum(sizes)`, so that
      they stay ordinary numbers. If the caller chooses them, pass a tuple of integers and mark it
      static. Each new tuple is compiled anew. For a piece of fixed size at a traced position, use
      `jax.lax.dynamic_slice_in_dim`.
exampleFix: |
  import jax
  import jax.numpy as jnp
  import numpy as np

  sizes = (1, 2, 3)
  flat = jnp.arange(6)

  # before
  @jax.jit
  def unpack(flat):
      return jnp.split(flat, jnp.cumsum(jnp.array(sizes[:-1])))

  unpack(flat)

  # after
  @jax.jit
  def unpack(flat):
      return jnp.split(flat, np.cumsum(sizes[:-1]))

  assert [part.tolist() for part in unpack(flat)] == [[0], [1, 2], [3, 4, 5]]
tags: [jit, tracing, numpy]
backgroundTag: concrete-value-required
