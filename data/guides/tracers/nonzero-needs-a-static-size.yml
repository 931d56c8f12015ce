id: "e513f77e99e6"
repo: jax-ml/jax
slug: nonzero-needs-a-static-size
writtenBy: model
errorMessage: "Abstract tracer value encountered where concrete value is expected: {tracer}\nThe size argument of jnp.nonzero must be statically specified to use jnp.nonzero within JAX transformations.{origin}"
wordings:
  - "The size argument of jnp.nonzero must be statically specified to use jnp.nonzero within JAX transformations."
errorClass: ConcretizationTypeError
symptoms:
  - finding the indices where a condition holds fails in jit
  - jnp.where with one argument fails under jit
  - argwhere does not work in vmap
documentation: >-
  `jnp.nonzero` returns one index for each true element, so the length of its result depends on the
  data. Traced code must know every shape beforehand. `jnp.argwhere`, `jnp.flatnonzero` and `jnp.where`
  with one argument are built on it and report the same message.
triggerScenarios: >-
  One of those functions called on a traced array without `size`. A `size` that is itself traced, such
  as `mask.sum()`.
solutions:
  - cause: >-
      `jnp.nonzero`, `jnp.argwhere` or a one-argument `jnp.where` is called without a fixed `size`.
    fix: >-
      If the indices only select or overwrite elements, skip them and use `jnp.where(mask, new, old)`.
      Otherwise pass a Python integer as `size`, and a `fill_value` that you can recognise: missing
      entries are padded, and further matches are dropped. For the first match alone, use
      `jnp.argmax(mask)`, which is 0 when nothing matches.
    sign: The failing line asks for the positions of true elements.
    when:
      source: [where(, nonzero(, argwhere(, flatnonzero(]
      unless: {source: ['.at[jnp.where(', '.at[jnp.nonzero(']}
    example: |
      import jax
      import jax.numpy as jnp

      readings = jnp.array([0.1, 0.9, 0.3, 0.8])

      # before
      @jax.jit
      def alarms(readings):
          return jnp.where(readings > 0.5)[0]

      alarms(readings)

      # after
      @jax.jit
      def alarms(readings):
          return jnp.where(readings > 0.5, size=readings.size, fill_value=-1)[0]

      assert alarms(readings).tolist() == [1, 3, -1, -1]
  - cause: The indices only serve to select or overwrite elements.
    fix: Skip them, and use the three-argument `jnp.where(mask, new, old)`, which keeps the shape.
    sign: The result goes straight into square brackets.
    when: {source: ['.at[jnp.where(', '.at[jnp.nonzero(']}
    example: |
      import jax
      import jax.numpy as jnp

      x = jnp.array([-1.0, 2.0])

      # before
      jax.jit(lambda x: x.at[jnp.where(x < 0)].set(0.0))(x)

      # after
      assert jax.jit(lambda x: jnp.where(x < 0, 0.0, x))(x).tolist() == [0.0, 2.0]
preventionTips:
  - >-
    A `fill_value` of -1 is a valid index that reads the last element. Mask the padding before you index
    with the result.
tags: [jit, tracing, numpy]
backgroundTag: concrete-value-required
