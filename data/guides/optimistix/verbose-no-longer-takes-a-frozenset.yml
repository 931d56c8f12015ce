id: "87d664dbc1f8"
repo: patrick-kidger/optimistix
slug: verbose-no-longer-takes-a-frozenset
writtenBy: model
errorMessage: "Unrecognized `verbose` of type {type(verbose)}. Accepted types are either booleans or callables. Note that this changed in Optimistix version 0.1.0, prior to which frozensets were expected instead. To migrate, either simply set `verbose=True` to display everything, or pass a custom callable `**kwargs -> None` to customise what is displayed."
errorClass: ValueError
documentation: >-
  Before Optimistix 0.1.0, `verbose` was a set that named the quantities to print. It is now a boolean or
  a function.
triggerScenarios: >-
  `verbose=frozenset({"loss"})` after an upgrade, or `verbose=1`.
solutions:
  - cause: >-
      `verbose` is neither a boolean nor a callable.
    fix: >-
      Pass `verbose=True` to print everything. To choose what is printed, pass a function of `**kwargs`; each
      value is a pair of a label and a traced array, for `jax.debug.print`.
    example: |
      import jax.numpy as jnp
      import optimistix as optx

      loss = lambda y, args: jnp.sum((y - 1) ** 2)

      # before
      solver = optx.BFGS(1e-5, 1e-5, verbose=frozenset({"loss"}))

      # after
      solver = optx.BFGS(1e-5, 1e-5, verbose=True)
      assert jnp.allclose(optx.minimise(loss, solver, jnp.zeros(2)).value, 1.0, atol=1e-3)
tags: [solvers]
