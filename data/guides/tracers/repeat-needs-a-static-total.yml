id: "905020879008"
repo: jax-ml/jax
slug: repeat-needs-a-static-total
writtenBy: model
errorMessage: "Abstract tracer value encountered where concrete value is expected: {tracer}\nWhen jit-compiling jnp.repeat, the total number of repeats must be static. To fix this, either specify a static value for `repeats`, or pass a static value to `total_repeat_length`.{origin}"
wordings:
  - "When jit-compiling jnp.repeat, the total number of repeats must be static. To fix this, either specify a static value for `repeats`, or pass a static value to `total_repeat_length`."
errorClass: ConcretizationTypeError
symptoms:
  - repeating each element a different number of times fails in jit
  - jnp.repeat with counts from an array fails when compiled
  - expanding graph features to nodes with repeat breaks under jit
documentation: >-
  The result of `jnp.repeat` is as long as the repeats add up to. With traced `repeats` that sum is
  unknown when the output's shape has to be fixed.
triggerScenarios: >-
  An array of per-element counts passed into a jitted function, or a single count that was not marked
  static.
commonSituations: >-
  Expanding per-graph values to the nodes of a batched graph, or per-token values by predicted
  durations.
solutions:
  - cause: The counts given to `jnp.repeat` are traced, so the length of its result is unknown.
    fix: >-
      If the count is one Python integer, list it in `static_argnames`. For an array of counts, pass
      their sum as `total_repeat_length`, a Python integer: a longer result is cut off, and a shorter
      one is padded with the last element. Counts that never change can be a NumPy array that the
      function closes over.
exampleFix: |
  import jax
  import jax.numpy as jnp

  values = jnp.array([10, 20])
  counts = jnp.array([1, 3])

  # before
  @jax.jit
  def expand(values, counts):
      return jnp.repeat(values, counts)

  expand(values, counts)

  # after
  @jax.jit
  def expand(values, counts):
      return jnp.repeat(values, counts, total_repeat_length=4)

  assert expand(values, counts).tolist() == [10, 20, 20, 20]
tags: [jit, tracing, numpy]
backgroundTag: concrete-value-required
