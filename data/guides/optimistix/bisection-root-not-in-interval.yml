id: "fe4bd33cc359"
repo: patrick-kidger/optimistix
slug: bisection-root-not-in-interval
writtenBy: model
errorMessage: "The root is not contained in [lower, upper]"
errorClass: EquinoxRuntimeError
documentation: >-
  `Bisection` found no change of sign between `lower` and `upper`; a value of zero or NaN counts as positive.
  The check runs before the iteration, and `throw=False` does not turn it off.
triggerScenarios: >-
  An interval that misses the root or holds two, or one bad element of a `jax.vmap` batch.
solutions:
  - cause: The function has the same sign at both ends.
    fix: >-
      Choose bounds at which its signs differ. For a monotonic function that has a root, `expand_if_necessary=True`
      widens the interval until they do. Setting `flip` skips the check without curing anything.
    example: |
      import jax.numpy as jnp
      import optimistix as optx

      fn = lambda y, args: y - 5
      options = {"lower": 0.0, "upper": 2.0}

      # before
      optx.root_find(fn, optx.Bisection(1e-5, 1e-5), 1.0, options=options)

      # after
      solver = optx.Bisection(1e-5, 1e-5, expand_if_necessary=True)
      assert jnp.allclose(optx.root_find(fn, solver, 1.0, options=options).value, 5.0, atol=1e-3)
references:
  - https://github.com/patrick-kidger/optimistix/issues/206
tags: [solvers]
backgroundTag: solver-failed
