id: "4ad1cf01d9f1"
repo: jax-ml/jax
slug: cannot-interpret-as-a-data-type
writtenBy: model
errorMessage: "Cannot interpret '{dtype}' as a data type.\n\nDid you accidentally write `jax.numpy.{name}({shape}, {dtype})` when you meant `jax.numpy.{name}(({shape}, {dtype}))`, i.e. with a single tuple argument for the shape?"
errorClass: TypeError
documentation: >-
  The quoted value landed in a `dtype` parameter. For `jnp.zeros`, `jnp.ones`, `jnp.empty` and
  `jnp.array` that is the second position, so a second size or element ends up there. The short form
  of the message, without the question, is NumPy's.
triggerScenarios: >-
  A shape is written as separate arguments, as PyTorch allows. If the quoted value is `key<fry>`, a
  typed random key reached code that expects a NumPy dtype.
solutions:
  - >-
    Put the sizes in one tuple, as in `jnp.zeros((2, 3))`, and the elements of `jnp.array` in one
    list.
  - >-
    For `key<fry>`, hand that code `jax.random.key_data(key)`, and restore the key with
    `jax.random.wrap_key_data`.
exampleFix: |
  import jax.numpy as jnp

  rows, columns = 2, 3

  # before
  jnp.zeros(rows, columns)

  # after
  assert jnp.zeros((rows, columns)).shape == (2, 3)
references:
  - https://github.com/jax-ml/jax/pull/16028
tags: [numpy, dtypes]
backgroundTag: wrong-argument-type
