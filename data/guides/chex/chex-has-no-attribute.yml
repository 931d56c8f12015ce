id: chex-has-no-attribute
repo: google-deepmind/chex
slug: chex-has-no-attribute
writtenBy: model
errorMessage: "module 'chex' has no attribute '{name}'"
wordings:
  - "cannot import name '{name}' from 'chex'"
  - "module 'chex.{submodule}' has no attribute '{name}'"
  - "cannot import name '{name}' from 'chex.{submodule}'"
errorClass: AttributeError
documentation: The calling code was written for another release of Chex than the one installed.
solutions:
  - cause: Chex is older than the library that imports it.
    fix: >-
      Upgrade Chex to a release that has the name, then restart Python. `warn_deprecated_function`
      and `warn_only_n_pos_args_in_future` are in 0.1.86 but not in 0.1.82.
    sign: The last frame is in another library, such as Optax.
  - cause: The comparisons of several trees were renamed from `assert_tree_` to `assert_trees_`.
    fix: >-
      Add the `s`: `chex.assert_trees_all_close`, `chex.assert_trees_all_equal_shapes`, `chex.assert_trees_all_equal_structs`.
      The old names are gone in 0.1.86.
    sign: The name starts with `assert_tree_all_close` or `assert_tree_all_equal`.
    when: {value: name, holds: [assert_tree_all_close, assert_tree_all_equal*]}
    example: |
      import chex
      import jax.numpy as jnp

      params = {"w": jnp.ones(2)}

      # before
      chex.assert_tree_all_close(params, {"w": jnp.ones(2)})

      # after
      chex.assert_trees_all_close(params, {"w": jnp.ones(2)})
backgroundTag: version-mismatch
