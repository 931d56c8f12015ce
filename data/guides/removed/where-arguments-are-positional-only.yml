id: "8ce0d455a219"
repo: jax-ml/jax
slug: where-arguments-are-positional-only
writtenBy: model
errorMessage: "where() got some positional-only arguments passed as keyword arguments: '{names}'"
wordings:
  - "Passing condition, x, or y to jax.numpy.where via keyword arguments is deprecated."
errorClass: TypeError
documentation: >-
  `jnp.where` was given its condition or its two choices by keyword, and it takes them by position
  only, as NumPy's does. The keywords `condition`, `x` and `y` were deprecated in JAX 0.4.21 and
  removed a few releases later.
triggerScenarios: >-
  Older code, such as `lightweight_mmm`, calls `jnp.where(condition=..., x=..., y=...)` on a newer
  JAX.
solutions:
  - cause: The call names `condition`, `x` or `y`.
    fix: >-
      Delete the three keywords and put the values in this order: `condition`, then `x` (if true),
      then `y` (if false). This works on every release. If the call is in a dependency, upgrade it
      or make the same edit there. JAX 0.4.23 still accepts the keywords, with a warning.
    install: jax<=0.4.23
exampleFix: |
  import jax.numpy as jnp

  spend = jnp.array([0.0, 4.0])

  # before
  jnp.where(condition=spend == 0, x=1.0, y=spend)

  # after
  assert jnp.where(spend == 0, 1.0, spend).tolist() == [1.0, 4.0]
runOn: ["0.10.2", "0.12.1"]
references:
  - https://github.com/google/lightweight_mmm/issues/321
  - https://github.com/adaptive-intelligent-robotics/QDax/issues/178
tags: [numpy, deprecations]
backgroundTag: removed-api
