id: "039751f732a4"
repo: jax-ml/jax
slug: key-cannot-be-converted-to-numpy
writtenBy: model
errorMessage: "JAX array with PRNGKey dtype cannot be converted to a NumPy array. Use jax.random.key_data(arr) if you wish to extract the underlying integer array."
errorClass: TypeError
common: 2
documentation: >-
  A key from `jax.random.key` has a dtype of its own, printed as `key<fry>`, for which NumPy has no
  equivalent. JAX will not hand over the integers inside implicitly, because they do not record
  which generator they belong to. Keys from `jax.random.PRNGKey` are ordinary `uint32` arrays and
  never raise this.
triggerScenarios: >-
  A state that contains a key is saved, or mapped through `np.asarray`. A key is given to a NumPy
  function or used to seed NumPy. A library written for raw keys receives a typed one.
commonSituations: >-
  Checkpointing a training state or a Flax NNX model with dropout, whose random streams are stored
  as typed keys.
solutions:
  - >-
    Convert with `jax.random.key_data(key)` before saving, and restore with
    `jax.random.wrap_key_data(data)`. For a generator other than the default, pass the same `impl`
    when restoring.
  - >-
    In a larger tree, convert only the leaves for which `jax.dtypes.issubdtype(x.dtype,
    jax.dtypes.prng_key)` is true.
  - >-
    If the conversion happens inside a library, upgrade it or give it a key made with
    `jax.random.PRNGKey(seed)`.
  - >-
    To seed NumPy from a key, draw an integer first:
    `np.random.default_rng(int(jax.random.bits(key)))`.
exampleFix: |
  import jax
  import numpy as np

  key = jax.random.key(42)

  # before
  saved = np.asarray(key)

  # after
  saved = np.asarray(jax.random.key_data(key))
  restored = jax.random.wrap_key_data(saved)
  assert jax.random.normal(restored) == jax.random.normal(key)
references:
  - https://github.com/scverse/pertpy/issues/685
tags: [random, dtypes]
backgroundTag: prng-key-misuse
