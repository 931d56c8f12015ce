id: "4a6f3edf85c5"
repo: jax-ml/jax
slug: pure-callback-vectorized-removed
writtenBy: model
errorMessage: "The 'vectorized' argument of jax.pure_callback was removed in JAX v0.6.0. Use 'vmap_method' instead."
wordings:
  - "The vectorized argument of jax.pure_callback is deprecated and setting it will soon raise an error. To avoid an error in the future, and to suppress this warning, please use the vmap_method argument instead."
errorClass: ValueError
runOn: ["0.6.2"]
documentation: >-
  `vectorized` told JAX whether a callback could take a whole batch under `jax.vmap`. It was
  replaced by `vmap_method`, which also says what happens to arguments that are not batched. JAX
  0.10.2 and 0.12.1 no longer know the keyword and pass it on to your callback, which then fails.
triggerScenarios: >-
  Code from before JAX 0.4.35 passes `vectorized=True` or `vectorized=False`.
solutions:
  - cause: The call still passes `vectorized=`.
    fix: >-
      Replace `vectorized=True` with `vmap_method="expand_dims"`, and `vectorized=False` with
      `vmap_method="sequential"`. With the first, unbatched arguments arrive with a leading axis of
      size 1; the second calls the function once for each element.
exampleFix: |
  import jax
  import jax.numpy as jnp
  import numpy as np

  x = jnp.array([1.0, 4.0])

  # before
  y = jax.vmap(lambda v: jax.pure_callback(np.sqrt, v, v, vectorized=True))(x)

  # after
  y = jax.vmap(lambda v: jax.pure_callback(np.sqrt, v, v, vmap_method="expand_dims"))(x)
  assert y.tolist() == [1, 2]
tags: [callbacks, deprecations]
backgroundTag: removed-api
