id: equinox-has-no-attribute
repo: patrick-kidger/equinox
slug: equinox-has-no-attribute
writtenBy: model
errorMessage: "module 'equinox' has no attribute '{name}'"
wordings:
  - "cannot import name '{name}' from 'equinox'"
  - "module 'equinox.{submodule}' has no attribute '{name}'"
  - "cannot import name '{name}' from 'equinox.{submodule}'"
errorClass: AttributeError
documentation: >-
  The installed Equinox has no such name in that module. `eqx.__version__` tells you which release you have.
triggerScenarios: >-
  Recent code on an old release, a layer looked up outside `eqx.nn`, or an American spelling.
solutions:
  - cause: The name is in a submodule, or belongs to another release.
    fix: >-
      Layers, `inference_mode` and `make_with_state` are under `eqx.nn`. If `field`, `filter_shard`
      or `filter_checkpoint` is missing, your Equinox is older than the code and needs upgrading.
      The early `jitf` and `gradf` became `eqx.filter_jit` and `eqx.filter_grad`.
    sign: The name is not about saving or loading.
    example: |
      import equinox as eqx
      import jax.numpy as jnp

      # before
      eqx.inference_mode(eqx.nn.Dropout())

      # after
      assert eqx.nn.inference_mode(eqx.nn.Dropout())(jnp.ones(2)).tolist() == [1.0, 1.0]
  - cause: The function's name is spelled with a z.
    fix: >-
      Equinox uses British spelling: `eqx.tree_serialise_leaves` and `eqx.tree_deserialise_leaves`.
    sign: The name contains `serialize`.
    when: {text: [tree_serialize_leaves, tree_deserialize_leaves]}
    example: |
      import io

      import equinox as eqx
      import jax.numpy as jnp

      file = io.BytesIO()

      # before
      eqx.tree_serialize_leaves(file, jnp.ones(2))

      # after
      eqx.tree_serialise_leaves(file, jnp.ones(2))
      file.seek(0)
      assert eqx.tree_deserialise_leaves(file, jnp.zeros(2)).tolist() == [1.0, 1.0]
tags: [deprecations]
backgroundTag: removed-api
