id: "258910bc7d08"
repo: jax-ml/jax
slug: value-is-not-a-valid-jax-array-type
writtenBy: model
errorMessage: "Value '{value}' with dtype {dtype} is not a valid JAX array type. Only arrays of numeric types are supported by JAX."
errorClass: TypeError
documentation: >-
  JAX tried to find a numeric dtype for the quoted value and there is none. A dtype like `<U3` means
  text, and `object` means an arbitrary Python object. The quoted value usually shows what slipped
  in.
triggerScenarios: >-
  String labels or file names in a batch. A generator, `dict.values()`, a dict or a function given
  to `jnp.array`. A NumPy array of dtype `object`, from ragged rows or a table with mixed columns.
solutions:
  - >-
    Encode text as integers before it reaches JAX, for instance with `np.unique(labels,
    return_inverse=True)`, and keep the strings in Python.
  - >-
    Wrap a generator or dict view in `list(...)`. For a dict of arrays, convert each entry with
    `jax.tree.map(jnp.asarray, batch)`.
  - >-
    If an `object` array really holds numbers, convert it with `np.asarray(x, dtype=np.float32)`.
    Rows of unequal length must be padded first.
exampleFix: |
  import jax.numpy as jnp
  import numpy as np

  labels = ["dog", "cat", "dog"]

  # before
  targets = jnp.array(labels)

  # after
  classes, codes = np.unique(labels, return_inverse=True)
  targets = jnp.array(codes)
  assert targets.tolist() == [1, 0, 1] and classes[1] == "dog"
tags: [dtypes, numpy]
backgroundTag: unsupported-dtype
