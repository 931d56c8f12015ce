id: "a419ce2cd3bc"
repo: jax-ml/jax
slug: invalid-argument-to-dtype-none
writtenBy: model
errorMessage: "Invalid argument to dtype: {x}."
errorClass: ValueError
documentation: >-
  JAX was given `None` where it expected an array, and could not find its dtype. Despite the
  wording, the fault is usually not a `dtype=` argument: a value that should be an array is missing.
triggerScenarios: >-
  An optional input such as a mask or a bias was left at `None` and reached
  `lax.convert_element_type`. `dict.get` found nothing. A function without a `return` supplied the
  value.
solutions:
  - >-
    Find the `None` in the last frame of your own code and give it a real value, or skip the
    operation for it with `if value is not None`.
  - >-
    To convert a pytree with optional entries, use `jax.tree.map`, which passes over `None`
    unless `is_leaf` selects it.
exampleFix: |
  import jax
  import jax.numpy as jnp

  batch = {"image": jnp.ones(3), "mask": None}

  # before
  {k: jax.lax.convert_element_type(v, jnp.float16) for k, v in batch.items()}

  # after
  half = {
      k: jax.lax.convert_element_type(v, jnp.float16)
      for k, v in batch.items()
      if v is not None
  }
  assert list(half) == ["image"] and half["image"].dtype == jnp.float16
tags: [dtypes]
backgroundTag: wrong-argument-type
