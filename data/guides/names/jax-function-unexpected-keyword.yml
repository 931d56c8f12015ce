id: jax-function-unexpected-keyword
repo: jax-ml/jax
slug: jax-function-unexpected-keyword
writtenBy: model
errorMessage: "{function}() got an unexpected keyword argument '{name}'"
errorClass: TypeError
documentation: >-
  A function or class of JAX has no parameter of this name in the installed release. `jax.numpy`
  also leaves out some of NumPy's parameters.
solutions:
  - cause: >-
      The call was written for another release of JAX, or the keyword is misspelt.
    fix: >-
      Paste the whole traceback to see which releases of JAX take the keyword, and upgrade if it is newer
      than yours. Otherwise `help()` on the function shows the parameters that your JAX has.
    example: |
      import jax.numpy as jnp

      # before
      y = jnp.sort(jnp.array([1, 2]), reverse=True)

      # after
      y = jnp.sort(jnp.array([1, 2]), descending=True)
      assert y.tolist() == [2, 1]
  - cause: >-
      A function of `jax.random` is given NumPy's keyword.
    fix: >-
      Write `shape=` for `size=`, with a tuple, and `minval=` and `maxval=` for `low=` and `high=`. `normal`
      has no `loc` or `scale`: compute `loc + scale * jax.random.normal(key, shape)`.
    sign: >-
      The keyword is one that `numpy.random` takes.
    when: {value: name, holds: [size, low, high, loc, scale], source: ['random.*', 'jr.*', 'jrandom.*']}
    only: {value: name, holds: [size, low, high, loc, scale]}
    example: |
      import jax

      key = jax.random.key(0)

      # before
      noise = jax.random.normal(key, size=(1000,))

      # after
      noise = jax.random.normal(key, shape=(1000,))
      assert abs(noise.std() - 1) < 0.1
tags: [deprecations]
backgroundTag: missing-name
