id: "6ae1ff10dcaf"
repo: google-deepmind/dm-haiku
slug: key-has-unexpected-shape-or-dtype
writtenBy: model
errorMessage: "Provided key did not have expected shape and/or dtype: expected=(shape={expected_shape}, dtype=uint32), actual=(shape={key.shape}, dtype={key.dtype})"
wordings:
  - "Provided key did not have expected shape and/or dtype: expected=(shape=(), dtype={key.dtype}), actual=(shape={key.shape}, dtype={key.dtype})"
errorClass: ValueError
compare: shapes
documentation: >-
  Haiku takes a Python `int` as a seed, and treats any array as a finished key. This array does not have
  a key's shape and dtype. When `init` or `apply` is the caller, a second error below says which
  argument it was.
solutions:
  - cause: The seed is a NumPy or JAX integer, or the array holds several keys.
    fix: >-
      Turn a seed into a key with `jax.random.key(seed)`. From the result of `jax.random.split`, pass
      one row.
    example: |
      import haiku as hk
      import jax
      import numpy as np

      seed = np.arange(5)[3]

      # before
      keys = hk.PRNGSequence(seed)

      # after
      keys = hk.PRNGSequence(jax.random.key(seed))
      assert jax.random.normal(next(keys)) == jax.random.normal(next(hk.PRNGSequence(3)))
tags: [modules, random]
backgroundTag: missing-random-key
