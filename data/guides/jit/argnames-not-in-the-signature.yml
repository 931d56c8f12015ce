id: "6519fdddb5f1"
repo: jax-ml/jax
slug: argnames-not-in-the-signature
writtenBy: model
errorMessage: "Jitted function has invalid argnames {invalid_argnames} in {argnames_name}. Function does not take these args."
wordings:
  - "Jitted function has invalid argnames {invalid_argnames} in {argnames_name}. Function does not take these args.This warning will be replaced by an error after 2022-08-20 at the earliest."
errorClass: ValueError
documentation: >-
  The names in braces are listed in `static_argnames` or `donate_argnames` but are not parameters of the
  function. Early releases let this pass, so an old mistake can surface after an upgrade.
triggerScenarios: >-
  A misspelt or renamed parameter. Several names written as one string, `"a, b"`. A lambda or decorator
  around the function that gives it different parameter names.
solutions:
  - fix: >-
      List each name as its own string, spelt as in the signature: `static_argnames=("rows", "cols")`.
      If the parameter no longer exists, or is bound positionally by `functools.partial`, delete its
      name from the list. If the error comes while importing a library, the stale name is in that
      library: upgrade it.
exampleFix: |
  import jax
  import jax.numpy as jnp

  def grid(x, rows, cols):
      return x.reshape(rows, cols)

  # before
  jax.jit(grid, static_argnames="rows, cols")

  # after
  fast_grid = jax.jit(grid, static_argnames=("rows", "cols"))
  assert fast_grid(jnp.arange(4), 2, 2).tolist() == [[0, 1], [2, 3]]
tags: [jit]
backgroundTag: static-argument-misuse
