id: "bb712d6f8d60"
repo: jax-ml/jax
slug: does-not-accept-dtype
writtenBy: model
errorMessage: "{name} does not accept dtype {dtype}. Accepted dtypes are subtypes of {accepted}."
wordings:
  - "{name} does not accept dtype {dtype}. Accepted dtypes are subtypes of number."
errorClass: TypeError
documentation: >-
  An operation with one operand is not defined for that operand's dtype. The first word is the
  low-level name: `neg` is unary `-`, `not` is `~`, and `logistic` is the sigmoid. In the list,
  `floating` means any real float and `complexfloating` any complex type.
triggerScenarios: >-
  An integer given to a `lax` function such as `lax.rsqrt` or `lax.exp`. `~` on a mask stored as
  floats. `-` on a boolean mask. Rounding a complex array with `jnp.floor`.
solutions:
  - >-
    Cast to one of the listed kinds, for example `x.astype(float)`, or `float(n)` for a Python
    integer.
  - >-
    Invert a mask with `jnp.logical_not(mask)`, which accepts booleans and numbers alike.
  - >-
    Use the `jax.numpy` version of a mathematical function, such as `jnp.sqrt` or `jnp.exp`, which
    converts integers itself.
exampleFix: |
  import jax.numpy as jnp
  from jax import lax

  head_size = 16

  # before
  scale = lax.rsqrt(head_size)

  # after
  scale = lax.rsqrt(float(head_size))
  assert jnp.isclose(scale, 0.25)
tags: [dtypes, lax]
backgroundTag: unsupported-dtype
