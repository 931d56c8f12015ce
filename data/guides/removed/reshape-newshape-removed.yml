id: "d36d8179fe72"
repo: jax-ml/jax
slug: reshape-newshape-removed
writtenBy: model
errorMessage: "reshape() got an unexpected keyword argument 'newshape'"
wordings:
  - "The newshape argument to jnp.reshape was removed in JAX v0.4.36. Use shape instead."
  - "The newshape argument of jax.numpy.reshape is deprecated and setting it will soon raise an error. To avoid an error in the future, and to suppress this warning, please use the shape argument instead."
errorClass: TypeError
documentation: >-
  `jnp.reshape` was called with `newshape=`, which has been an error since JAX 0.4.36. Its second
  parameter is now called `shape`.
triggerScenarios: >-
  A call that spells out `newshape=`, following older NumPy documentation.
solutions:
  - cause: The call spells out the parameter's old name.
    fix: >-
      Drop the keyword and pass the shape by position, which every release accepts. Write `shape=`
      if you prefer a keyword; that needs JAX 0.4.29 or newer. `newshape=` works only on a JAX
      before 0.4.36.
    install: jax<0.4.36
exampleFix: |
  import jax.numpy as jnp

  x = jnp.arange(6)

  # before
  y = jnp.reshape(x, newshape=(2, 3))

  # after
  y = jnp.reshape(x, (2, 3))
  assert y[1].tolist() == [3, 4, 5]
tags: [deprecations, numpy]
backgroundTag: removed-api
