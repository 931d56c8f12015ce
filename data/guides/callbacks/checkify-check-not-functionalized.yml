id: "934a87063123"
repo: jax-ml/jax
slug: checkify-check-not-functionalized
writtenBy: model
errorMessage: "Cannot abstractly evaluate a checkify.check which was not functionalized. This probably means you tried to stage (jit/scan/pmap/...) a `check` without functionalizing it through `checkify.checkify`."
errorClass: ValueError
documentation: >-
  Compiled code cannot raise a Python exception, so a `checkify.check` in it has to be rewritten
  into an error value that the function returns. `checkify.checkify` does that, and this check was
  compiled without it.
triggerScenarios: >-
  `jax.jit` was added to a function that contains a check. A library function with checks inside is
  called from your own jitted code. `err.throw()` is called inside the compiled function.
solutions:
  - fix: >-
      Wrap the outermost function with `checkify.checkify`. It then returns `(error, result)`, and you
      call `error.throw()` outside `jax.jit`, which waits for the computation. Or use
      `checkify.debug_check` for checks that should be dropped when the caller has not applied
      `checkify.checkify`.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.experimental import checkify

  def root(x):
      checkify.check(x >= 0, "negative input")
      return jnp.sqrt(x)

  # before
  jax.jit(root)(4.0)

  # after
  error, value = jax.jit(checkify.checkify(root))(4.0)
  error.throw()
  assert value == 2.0
tags: [checkify, jit]
backgroundTag: callback-contract
