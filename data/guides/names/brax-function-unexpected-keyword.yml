id: brax-function-unexpected-keyword
repo: google/brax
slug: brax-function-unexpected-keyword
writtenBy: model
errorMessage: "{function}() got an unexpected keyword argument '{name}'"
errorClass: TypeError
documentation: >-
  A function of Brax was called with a keyword that the installed release does not know. Several kept their
  names but changed their parameters with the new engine of 0.9.0.
solutions:
  - cause: >-
      The caller targets an older or newer Brax.
    fix: >-
      Change the call to fit your Brax, or paste the traceback to get the releases that accept it as it is.
      `html.render` takes `states` where it took `qps`, and `image.render` has no `ssaa` after 0.9.4.
      `math.normalize` lost `epsilon`, and returns the norm beside the unit vector.
    example: |
      import brax.math
      import jax.numpy as jnp

      v = jnp.array([3.0, 0.0, 4.0])

      # before
      unit = brax.math.normalize(v, epsilon=1e-6)

      # after
      unit, norm = brax.math.normalize(v)
      assert jnp.allclose(unit, jnp.array([0.6, 0.0, 0.8])) and jnp.isclose(norm, 5.0)
tags: [simulation]
backgroundTag: missing-name
