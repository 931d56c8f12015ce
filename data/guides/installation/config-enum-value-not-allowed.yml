id: "6da7a37d2896"
repo: jax-ml/jax
slug: config-enum-value-not-allowed
writtenBy: model
errorMessage: "new enum value must be None or in {enum_values}, got {new_val} of type {type}."
errorClass: ValueError
documentation: >-
  A JAX configuration option was given a value outside its fixed set of strings. `None` selects its
  default. The message lists the set but not the option, which you can find in the traceback.
  Spelling and case must match exactly.
triggerScenarios: >-
  An abbreviation such as `"fp32"` or `"tf32"` for `jax_default_matmul_precision`, a dtype or enum
  member in place of a string, or a value that only a later release accepts.
solutions:
  - >-
    Pass one of the listed strings. For full single precision in matrix products that is `"float32"`
    or `"highest"`, which is slower on GPUs and TPUs than the default.
  - >-
    To set the precision of one product only, give `precision=jax.lax.Precision.HIGHEST` to
    `jnp.matmul` or `jnp.einsum` and leave the option alone.
exampleFix: |
  import jax
  import jax.numpy as jnp

  x = jnp.full((2, 2), 3.0)

  # before
  with jax.default_matmul_precision("fp32"):
      y = x @ x

  # after
  with jax.default_matmul_precision("float32"):
      y = x @ x
  assert y[0, 0] == 18.0
tags: [config]
backgroundTag: invalid-configuration
