id: "a1d20f775b27"
repo: google/jaxopt
slug: unroll-and-jit-both-false
writtenBy: model
errorMessage: "unroll=False and jit=False cannot be used together"
errorClass: ValueError
documentation: >-
  A loop that is not unrolled is a `lax.while_loop`, which is always compiled. Running without compilation
  takes a Python loop, and JAXopt calls that unrolling.
triggerScenarios: Turning off `jit` to debug a solver that also has `unroll=False`.
solutions:
  - cause: Both options are off.
    fix: Remove `unroll=False`; the default, `"auto"`, picks the Python loop when `jit=False`.
    example: |
      import jax.numpy as jnp
      import jaxopt

      fun = lambda x: jnp.sum((x - 1) ** 2)

      # before
      jaxopt.GradientDescent(fun, jit=False, unroll=False).run(jnp.zeros(2))

      # after
      assert jnp.allclose(jaxopt.GradientDescent(fun, jit=False).run(jnp.zeros(2)).params, 1.0)
tags: [solvers]
