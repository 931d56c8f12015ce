id: "da15e96af7eb"
repo: jax-ml/jax
slug: cond-predicate-is-none
writtenBy: model
errorMessage: "cond predicate is None"
errorClass: TypeError
documentation: >-
  The first argument of `lax.cond` is `None`. Python would count that as false, but `lax.cond` wants
  a boolean or a number.
triggerScenarios: >-
  An optional flag such as `training=None` was never set. The function that computes the condition
  has no `return`.
solutions:
  - fix: >-
      Give the flag a boolean default, or replace `None` with `False` before the call. To test whether
      an optional argument was given, write a Python `if value is None`. That works under `jax.jit`,
      because `None` is never traced.
exampleFix: |
  import jax
  import jax.numpy as jnp

  x = jnp.array(4.0)

  # before
  def scale(x, halve=None):
      return jax.lax.cond(halve, lambda: x / 2, lambda: x)

  scale(x)

  # after
  def scale(x, halve=False):
      return jax.lax.cond(halve, lambda: x / 2, lambda: x)

  assert scale(x) == 4.0 and scale(x, True) == 2.0
tags: [control-flow]
backgroundTag: wrong-argument-type
