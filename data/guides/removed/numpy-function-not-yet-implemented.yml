id: numpy-function-not-yet-implemented
repo: jax-ml/jax
slug: numpy-function-not-yet-implemented
writtenBy: model
errorMessage: "Numpy function {function} not yet implemented"
errorClass: NotImplementedError
needs: JAX 0.3 or older
documentation: >-
  The installed JAX is too old to implement this NumPy function. Up to JAX 0.3, `jax.numpy` had a
  stub for each one that it lacked. The name imported without complaint and failed when called.
solutions:
  - fix: Upgrade JAX, since many have been written since, `lstsq` among them.
    install: jax>=0.4.13
  - >-
    If the input is not traced, call NumPy's own function. For one that changes an array in place,
    such as `put`, write `x = x.at[indices].set(values)`. `put` counts positions in the flattened
    array, so apply that to `x.ravel()` and reshape the result.
references:
  - https://github.com/jax-ml/jax/pull/2710
  - https://github.com/jax-ml/jax/issues/3689
tags: [numpy]
backgroundTag: unsupported-feature
