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
  A Python list is passed to `lax.convert_element_type` or `jnp.result_type`. A function or other
  object is passed where one array belongs. `ravel_pytree` gets a state with a PRNG key in it.
solutions:
  - cause: A list, a container or a function is passed where one array is expected.
    fix: >-
      Convert a list of numbers with `jnp.asarray`. For a container of arrays, apply the operation
      to each with `jax.tree.map`, after filtering out any functions.
    sign: The message prints the object.
    example: |
      import jax
      import jax.numpy as jnp

      counts = [1, 2, 3]

      # before
      jax.lax.convert_element_type(counts, jnp.float32)

      # after
      result = jax.lax.convert_element_type(jnp.asarray(counts), jnp.float32)
      assert result.dtype == jnp.float32 and result.sum() == 6.0
  - cause: A tree that contains a typed PRNG key is flattened into one vector.
    fix: >-
      Flatten only the numeric part, such as `nnx.state(model, nnx.Param)`, and keep the key beside
      it.
    sign: The message ends in `key<fry>`.
    when: {text: "dtype of key<*"}
    example: |
      import jax
      import jax.numpy as jnp
      from jax.flatten_util import ravel_pytree

      state = {"params": {"w": jnp.array([1.0, 2.0])}, "rng": jax.random.key(0)}

      # before
      flat, unravel = ravel_pytree(state)

      # after
      flat, unravel = ravel_pytree(state["params"])
      assert flat.tolist() == [1.0, 2.0]
tags: [dtypes, lax]
backgroundTag: wrong-argument-type
