id: "39db59dad24e"
repo: jax-ml/jax
slug: cannot-determine-dtype
writtenBy: model
errorMessage: "Cannot determine dtype of {x}"
errorClass: TypeError
documentation: >-
  JAX needed the dtype of the printed object, which is not an array, a number or a dtype. Low-level
  functions do not convert containers to arrays, so even a list of numbers ends here.
triggerScenarios: >-
  A Python list or tuple is passed to a `jax.lax` function or to `jnp.result_type`. A whole model,
  function or other object is passed where one array belongs.
solutions:
  - >-
    If the object is a list of numbers, convert it with `jnp.asarray` first.
  - >-
    If it is a container of several arrays, apply the operation to each with `jax.tree.map`.
exampleFix: |
  import jax
  import jax.numpy as jnp

  counts = [1, 2, 3]

  # before
  jax.lax.convert_element_type(counts, jnp.float32)

  # after
  result = jax.lax.convert_element_type(jnp.asarray(counts), jnp.float32)
  assert result.dtype == jnp.float32 and result.sum() == 6.0
tags: [dtypes, lax]
backgroundTag: wrong-argument-type
