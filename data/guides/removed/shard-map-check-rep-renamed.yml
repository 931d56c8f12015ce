id: "472ba2918629"
repo: jax-ml/jax
slug: shard-map-check-rep-renamed
writtenBy: model
errorMessage: "shard_map() got an unexpected keyword argument 'check_rep'"
wordings:
  - "shard_map() got an unexpected keyword argument 'auto'"
errorClass: TypeError
documentation: >-
  `jax.shard_map` was passed `check_rep` or `auto`, keywords that only its experimental predecessor
  takes. `check_rep` is now `check_vma`, and `auto` gave way to `axis_names`.
triggerScenarios: >-
  The import was switched to `jax.shard_map`, perhaps by a compatibility shim that picks whichever
  exists, while the call kept its old keywords.
solutions:
  - cause: The call kept the keywords of the experimental `shard_map`.
    fix: >-
      Rename `check_rep` to `check_vma`, keeping its value. Replace `auto=axes` with
      `axis_names=set(mesh.axis_names) - axes`. The new argument lists the manual axes, where the
      old one listed the rest.
  - cause: >-
      `nnx.shard_map` passes `auto`, which JAX 0.8.0 removed from the experimental function as well.
    fix: >-
      Upgrade Flax, whose newer releases call `jax.shard_map`. If you pass `check_rep` or `auto` to
      `nnx.shard_map`, change to `check_vma` and `axis_names`.
    sign: >-
      The keyword is `auto`, and the call is Flax's.
    when: {text: [argument 'auto'], frames: flax}
    only: {text: [argument 'auto'], frames: flax}
    install: flax>=0.12.1
exampleFix: |
  import jax
  import jax.numpy as jnp
  import numpy as np
  from jax.sharding import Mesh, PartitionSpec as P

  jax.config.update("jax_num_cpu_devices", 2)
  specs = dict(mesh=Mesh(np.array(jax.devices()), ("x",)), in_specs=P("x"), out_specs=P("x"))

  # before
  flip_blocks = jax.shard_map(jnp.flip, check_rep=False, **specs)

  # after
  flip_blocks = jax.shard_map(jnp.flip, check_vma=False, **specs)
  assert flip_blocks(jnp.arange(4)).tolist() == [1, 0, 3, 2]
references:
  - https://github.com/google/flax/issues/5058
tags: [deprecations, shard-map]
backgroundTag: removed-api
