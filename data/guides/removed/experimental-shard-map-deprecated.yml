id: "01e0f0ce1cbb"
repo: jax-ml/jax
slug: experimental-shard-map-deprecated
writtenBy: model
errorMessage: "jax.experimental.shard_map is deprecated in v0.8.0. Used jax.shard_map instead."
errorClass: DeprecationWarning
severity: warning
documentation: >-
  The code imports `shard_map` from `jax.experimental`, which is deprecated now that `jax.shard_map`
  is stable API. The experimental name still works and forwards to the same implementation, but the
  two signatures differ, so changing the import alone can break the call.
triggerScenarios: >-
  `from jax.experimental.shard_map import shard_map` on JAX 0.8.0 or newer. The import warns even if
  the function is never called.
solutions:
  - cause: >-
      `shard_map` is imported from its experimental module.
    fix: >-
      Call `jax.shard_map`, passing `mesh`, `in_specs` and `out_specs` by keyword and renaming
      `check_rep` to `check_vma`. If the old call had `auto=`, give `axis_names=` the complement:
      the mesh axes that the function handles manually. If the warning points into a library,
      results are unaffected; it goes away when that library is updated.
exampleFix: |
  import jax
  import jax.numpy as jnp
  import numpy as np
  from jax.sharding import Mesh, PartitionSpec as P

  jax.config.update("jax_num_cpu_devices", 4)
  mesh = Mesh(np.array(jax.devices()), ("data",))

  def total(block):
      return jax.lax.psum(block.sum(), "data")

  # before
  from jax.experimental.shard_map import shard_map

  shard_map(total, mesh, P("data"), P())(jnp.arange(8))

  # after
  result = jax.shard_map(total, mesh=mesh, in_specs=P("data"), out_specs=P())(jnp.arange(8))
  assert result == 28
tags: [deprecations, shard-map]
backgroundTag: deprecated-api
