id: "09eb16b9dd19"
repo: jax-ml/jax
slug: scan-length-must-be-concrete
writtenBy: model
errorMessage: "Abstract tracer value encountered where concrete value is expected: {tracer}\nThe `length` argument to `scan` expects a concrete `int` value. For scan-like iteration with a dynamic length, use `while_loop` or `fori_loop`.{origin}"
wordings:
  - "The `length` argument to `scan` expects a concrete `int` value. For scan-like iteration with a dynamic length, use `while_loop` or `fori_loop`."
  - "The `length` argument to `scan` expects a concrete `int` value."
errorClass: ConcretizationTypeError
symptoms:
  - scan with a variable number of steps fails under jit
  - cannot pass the number of scan iterations as a jit argument
  - rollout horizon of scan depends on the data
documentation: >-
  The length of a scan is the first dimension of its stacked outputs, and shapes must be known when
  compiling. The value you gave is traced, so it only exists once the program runs.
triggerScenarios: >-
  The step count is a non-static argument of a jitted function. It is computed with `jnp` operations
  under `jax.jit`, or stored as a data field of a configuration pytree.
solutions:
  - cause: The number of steps is a setting that was passed as a non-static argument.
    fix: >-
      List it in `static_argnames` of `jax.jit`; each different count compiles its own program. If it
      is computed from arrays, scan for a fixed maximum and mask the surplus steps.
    sign: The message says that the length depends on an argument of a jitted function.
    when:
      text: for jit. This concrete value was not available
      unless: {text: [BatchTracer, VmapTracer]}
    example: |
      import jax
      from jax import lax

      def decay(x, steps):
          return lax.scan(lambda x, _: (x / 2, x), x, None, length=steps)[1]

      # before
      jax.jit(decay)(8.0, steps=3)

      # after
      path = jax.jit(decay, static_argnames="steps")(8.0, steps=3)
      assert path.tolist() == [8.0, 4.0, 2.0]
  - cause: The number of steps depends on the data.
    fix: >-
      Scan for a fixed maximum and hold the state still with `jnp.where(i < n, new, old)`. If you need
      neither the per-step outputs nor reverse-mode gradients, `lax.fori_loop(0, n, body, init)` accepts
      a traced `n`.
    sign: The count is computed from arrays, or differs between the examples of `jax.vmap`.
    when: {text: [BatchTracer, VmapTracer]}
    example: |
      import jax
      import jax.numpy as jnp
      from jax import lax

      steps = jnp.array([1, 3])

      # before
      jax.vmap(lambda n: lax.scan(lambda x, _: (x / 2, None), 8.0, None, length=n)[0])(steps)

      # after
      def decay(n):
          return lax.scan(lambda x, i: (jnp.where(i < n, x / 2, x), None), 8.0, jnp.arange(4))[0]

      assert jax.vmap(decay)(steps).tolist() == [4.0, 1.0]
tags: [control-flow, jit, tracing]
backgroundTag: concrete-value-required
