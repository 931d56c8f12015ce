id: unpickled-typed-ndarray
repo: jax-ml/jax
slug: unpickled-typed-ndarray
writtenBy: model
errorMessage: "'bool' object has no attribute 'weak_type'"
errorClass: AttributeError
documentation: >-
  A `TypedNdArray`, JAX's wrapper for a NumPy input, comes out of `pickle` with a boolean where its type
  should be. The numbers are intact, but the next JAX operation on it fails. This happens on JAX 0.10.2
  and 0.12.1.
solutions:
  - cause: >-
      A NumPy array that had passed through a JAX transformation was pickled and loaded again.
    fix: >-
      Strip the wrapper with `jax.tree.map(np.asarray, loaded)`. Doing so before saving works too, and
      keeps a private JAX class out of the file. Python numbers in the tree become arrays.
    example: |
      import pickle

      import jax
      import jax.numpy as jnp
      import numpy as np

      _, seen = jax.grad(lambda x: (x.sum(), x), has_aux=True)(np.array([4.0, 9.0]))
      loaded = pickle.loads(pickle.dumps({"x": seen}))

      # before
      jnp.sqrt(loaded["x"])

      # after
      loaded = jax.tree.map(np.asarray, loaded)
      assert jnp.sqrt(loaded["x"]).tolist() == [2.0, 3.0]
tags: [numpy]
backgroundTag: cache-and-files
