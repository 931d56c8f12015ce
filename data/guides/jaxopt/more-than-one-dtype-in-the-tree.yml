id: "b1f3e1eff075"
repo: google/jaxopt
slug: more-than-one-dtype-in-the-tree
writtenBy: model
errorMessage: "Found more than one dtype in the tree."
errorClass: ValueError
documentation: >-
  Solvers such as `LBFGS` keep their step sizes and history in the dtype of the parameters, so all leaves
  must share one.
triggerScenarios: Mixed precision, or float32 network weights beside float64 values in 64-bit mode.
solutions:
  - cause: The parameters have mixed dtypes.
    fix: >-
      Cast them all to the widest: `jax.tree.map(lambda x: jnp.asarray(x, jnp.float32), params)`, or the same
      with float64. Move integers that are not to be optimised into the function's other arguments.
    example: |
      import jax
      import jax.numpy as jnp
      import jaxopt

      fun = lambda p: jnp.sum((p["w"] - 1) ** 2) + jnp.sum((p["b"] - 2) ** 2)
      params = {"w": jnp.zeros(2), "b": jnp.zeros(2, jnp.float16)}

      # before
      jaxopt.LBFGS(fun).run(params)

      # after
      params = jax.tree.map(lambda x: jnp.asarray(x, jnp.float32), params)
      assert jnp.allclose(jaxopt.LBFGS(fun).run(params).params["b"], 2.0)
tags: [solvers]
backgroundTag: dtype-mismatch
