id: "38f4acd43e55"
repo: jax-ml/jax
slug: cond-branches-must-be-callable
writtenBy: model
errorMessage: "lax.cond: true_fun and false_fun arguments should be callable."
errorClass: TypeError
symptoms:
  - passing values instead of functions to cond fails
  - cannot use cond like where with two arrays
  - called the branch functions before giving them to cond
documentation: >-
  The second and third arguments of `lax.cond` are functions, which is how it avoids computing the
  side that is not taken. At least one of them was an already computed value.
triggerScenarios: >-
  A branch was called in the argument list, as `f(x)` in place of `f`. Constants were passed as they
  would be to `jnp.where`. `None` stands in for a missing else branch. The condition and a branch were
  swapped.
solutions:
  - cause: A branch is a value, or a function that was already called.
    fix: >-
      Pass the functions uncalled and their arguments after them: `lax.cond(pred, f, g, x)`. Write
      `lambda x: x` for a branch that changes nothing. If both values exist already, `jnp.where(pred, a,
      b)` picks between them.
    example: |
      import jax.numpy as jnp
      from jax import lax

      x = jnp.array(9.0)

      # before
      y = lax.cond(x >= 0, jnp.sqrt(x), jnp.negative(x))

      # after
      y = lax.cond(x >= 0, jnp.sqrt, jnp.negative, x)
      assert y == 3.0
tags: [control-flow]
backgroundTag: wrong-argument-type
