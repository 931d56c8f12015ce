id: "15a7086dab8b"
repo: google-deepmind/chex
slug: trees-differ-in-leaves
writtenBy: model
errorMessage: "Trees (arrays) {i_1} and {i_2} differ: {msg}."
wordings:
  - "[Chex] Assertion {assertion} failed: Trees {i_1} and {i_2} differ in leaves '{path}': {msg}"
compare: shapes
documentation: >-
  The trees have the same structure, but the named leaf differs in its values, shape or dtype. Trees are numbered
  from 0 in the order of the arguments.
solutions:
  - cause: >-
      The values differ by more than the tolerance, which by default is `rtol=1e-6` and `atol=0`.
    fix: >-
      Read the largest absolute difference. If it is rounding, about 1e-6 of the values' scale in float32,
      use `chex.assert_trees_all_close(a, b, atol=1e-6)`; near zero only `atol` helps. A large difference
      is a real one: compare keys, inputs and training mode.
    sign: The message counts mismatched elements.
    when: {text: Mismatched elements}
    example: |
      import chex
      import jax.numpy as jnp

      result = {"w": jnp.sin(jnp.array([jnp.pi]))}

      # before
      chex.assert_trees_all_close(result, {"w": jnp.zeros(1)})

      # after
      chex.assert_trees_all_close(result, {"w": jnp.zeros(1)}, atol=1e-6)
  - cause: A leaf has another shape, for example a leading axis from replicating over devices.
    fix: >-
      Print `jax.tree.map(jnp.shape, tree)` for both. Take one replica with `jax.tree.map(lambda x: x[0],
      tree)`; if a width differs, build both models from the same settings.
    sign: The message has `shapes:`.
    when: {text: ''': shapes:'}
    example: |
      import chex
      import jax
      import jax.numpy as jnp

      params, replicated = {"w": jnp.ones(3)}, {"w": jnp.ones((2, 3))}

      # before
      chex.assert_trees_all_equal_shapes(params, replicated)

      # after
      chex.assert_trees_all_equal_shapes(params, jax.tree.map(lambda x: x[0], replicated))
  - cause: A leaf has another dtype.
    fix: >-
      Cast one tree to the other's types: `jax.tree.map(lambda x, ref: x.astype(ref.dtype), tree, reference)`.
    sign: The message has `types:`.
    when: {text: ''': types:'}
    example: |
      import chex
      import jax
      import jax.numpy as jnp

      params, loaded = {"w": jnp.ones(3)}, {"w": jnp.ones(3, jnp.bfloat16)}

      # before
      chex.assert_trees_all_equal_dtypes(params, loaded)

      # after
      loaded = jax.tree.map(lambda x, ref: x.astype(ref.dtype), loaded, params)
      chex.assert_trees_all_equal_dtypes(params, loaded)
backgroundTag: chex-assertion
