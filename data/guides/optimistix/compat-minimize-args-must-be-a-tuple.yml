id: "1ff228448e33"
repo: patrick-kidger/optimistix
slug: compat-minimize-args-must-be-a-tuple
writtenBy: model
errorMessage: "args argument to `optimistix.compat.minimize` must be a tuple, got {args}"
errorClass: TypeError
documentation: >-
  The SciPy-style wrapper calls `fun(x, *args)`, and insists on a tuple to unpack.
triggerScenarios: Writing `args=(data)`, which is just `data`.
solutions:
  - cause: A single argument was passed by itself.
    fix: >-
      Add the comma: `args=(data,)`.
    example: |
      import jax.numpy as jnp
      import optimistix as optx

      fun = lambda x, target: jnp.sum((x - target) ** 2)
      target = jnp.array([1.0, 2.0])

      # before
      optx.compat.minimize(fun, jnp.zeros(2), args=(target), method="BFGS")

      # after
      assert jnp.allclose(optx.compat.minimize(fun, jnp.zeros(2), args=(target,), method="BFGS").x, target, atol=1e-3)
tags: [solvers]
