id: "d2b11b98a755"
repo: jax-ml/jax
slug: jax-too-old-for-shard-map-or-set-mesh
writtenBy: model
errorMessage: "module 'jax' has no attribute 'shard_map'"
wordings:
  - "cannot import name 'shard_map' from 'jax'"
  - "module 'jax' has no attribute 'set_mesh'"
  - "cannot import name 'set_mesh' from 'jax'"
  - "module 'jax' has no attribute 'make_mesh'"
  - "cannot import name 'make_mesh' from 'jax'"
  - "module 'jax' has no attribute 'P'"
  - "cannot import name 'P' from 'jax'"
  - "module 'jax.sharding' has no attribute 'AxisType'"
  - "cannot import name 'AxisType' from 'jax.sharding'"
errorClass: AttributeError
documentation: >-
  The code uses a sharding name that is newer than the installed JAX. `make_mesh` arrived in 0.4.33,
  `AxisType` in 0.5.3, the top-level `shard_map` in 0.6.1, `P` in 0.7.0 and `set_mesh` in 0.7.1.
triggerScenarios: >-
  Code written from the current documentation, or a recent library, runs on an older JAX. On Python
  3.10, pip stops at JAX 0.6.2 without saying that newer releases exist.
solutions:
  - cause: The code is newer than the installed JAX.
    fix: >-
      On this JAX, write the earlier spellings: `jax.experimental.shard_map.shard_map`,
      `jax.sharding.PartitionSpec`, and a `jax.sharding.Mesh` without axis types. For the new names
      JAX has to be upgraded, which may take a newer Python.
    example: |
      import jax
      import jax.numpy as jnp
      import numpy as np
      from jax.sharding import Mesh, PartitionSpec as P

      specs = dict(mesh=Mesh(np.array(jax.devices()), ("x",)), in_specs=P("x"), out_specs=P("x"))

      # before
      negate = jax.shard_map(jnp.negative, **specs)

      # after
      from jax.experimental.shard_map import shard_map

      negate = shard_map(jnp.negative, **specs)
      assert negate(jnp.array([1, 2])).tolist() == [-1, -2]
runOn: ["0.4.38"]
tags: [shard-map, installation]
backgroundTag: version-mismatch
