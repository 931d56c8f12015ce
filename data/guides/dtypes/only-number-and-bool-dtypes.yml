id: "40769870f610"
repo: jax-ml/jax
slug: only-number-and-bool-dtypes
writtenBy: model
errorMessage: "JAX only supports number, bool, and string dtypes, got dtype {dtype} in {function}"
wordings:
  - "JAX only supports number, bool, and string dtypes, got dtype {dtype}"
  - "JAX only supports number and bool dtypes, got dtype {dtype}"
errorClass: TypeError
documentation: >-
  The `dtype` argument names a type that JAX arrays cannot have, such as `object` or a record with
  named fields. The mention of strings does not cover `str` or NumPy's fixed-width text types, which
  are refused as well.
triggerScenarios: >-
  `dtype=object` to hold arrays of different shapes. A structured dtype. A dtype copied from a NumPy
  array of objects, text or dates.
solutions:
  - >-
    Keep differently shaped arrays in a list, or named fields in a dict. JAX's transformations
    accept these containers, and `jax.tree.map` applies a function to each array.
  - >-
    If the data is numeric, ask for a numeric dtype such as `jnp.float32`.
  - >-
    Leave text and other Python objects in NumPy, and give JAX only integer positions into them.
  - cause: >-
      JAX is 0.4.6 or older and has its own `bfloat16`. Importing `ml_dtypes` 0.3.2 or newer afterwards gives that
      name to a second type, which JAX does not know.
    fix: >-
      Put `import ml_dtypes` above every other import, so that both use one type, or take `ml_dtypes` back to
      0.3.1. In your own code, `jnp.bfloat16` in place of the string `"bfloat16"` also works. There is no
      need to change the model to `float32`.
    sign: The refused dtype is `bfloat16`, which JAX does support.
    when: {text: got dtype bfloat16}
    only: {text: bfloat16}
    needs: JAX 0.4.6 or older
exampleFix: |
  import jax
  import jax.numpy as jnp

  weight, bias = jnp.ones((2, 3)), jnp.ones(3)

  # before
  params = jnp.array([weight, bias], dtype=object)

  # after
  params = {"weight": weight, "bias": bias}
  halved = jax.tree.map(lambda p: p / 2, params)
  assert halved["bias"].tolist() == [0.5, 0.5, 0.5]
references:
  - https://github.com/jax-ml/jax/issues/2347
  - https://github.com/jax-ml/jax/issues/5706
  - https://github.com/google-deepmind/alphageometry/issues/108
  - https://github.com/allenai/unified-io-2/issues/6
tags: [dtypes, numpy]
backgroundTag: unsupported-dtype
