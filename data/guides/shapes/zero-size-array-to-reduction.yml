id: "9bf10b40d6dd"
repo: jax-ml/jax
slug: zero-size-array-to-reduction
writtenBy: model
errorMessage: "zero-size array to reduction operation {name} which has no identity"
errorClass: ValueError
documentation: >-
  An axis being reduced has length 0. A sum of nothing is 0, but a maximum or minimum of nothing has
  no value unless you supply one.
triggerScenarios: >-
  Taking the maximum of `x[mask]` when nothing matches. An empty slice or batch. A pytree with an
  empty leaf.
solutions:
  - >-
    Pass `initial`, the answer for an empty input, such as `jnp.max(x, initial=-jnp.inf)`. It takes
    part in every comparison, so choose a value that cannot win wrongly.
  - >-
    If the array should not be empty, check the slice or filter that made it. Slices past the end of
    an array are empty without any error.
exampleFix: |
  import jax.numpy as jnp

  errors = jnp.array([0.1, 0.3])
  large = errors[errors > 1.0]

  # before
  worst = jnp.max(large)

  # after
  worst = jnp.max(large, initial=0.0)
  assert worst == 0.0
tags: [numpy]
backgroundTag: shape-mismatch
