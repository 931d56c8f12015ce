id: "a9f9fd56ed5e"
repo: jax-ml/jax
slug: with-sharding-constraint-moved
writtenBy: model
errorMessage: "cannot import name 'with_sharding_constraint' from 'jax.experimental.pjit'"
wordings:
  - "module 'jax.experimental.pjit' has no attribute 'with_sharding_constraint'"
  - "module 'jax.experimental.pjit' has no attribute 'PartitionSpec'"
  - "cannot import name 'PartitionSpec' from 'jax.experimental.pjit'"
  - "module 'jax.experimental.pjit' has no attribute 'NamedSharding'"
  - "cannot import name 'NamedSharding' from 'jax.experimental.pjit'"
  - "module 'jax.experimental' has no attribute 'PartitionSpec'"
  - "cannot import name 'PartitionSpec' from 'jax.experimental'"
  - "module 'jax.interpreters.pxla' has no attribute 'PartitionSpec'"
  - "cannot import name 'PartitionSpec' from 'jax.interpreters.pxla'"
  - "module 'jax.interpreters.pxla' has no attribute 'Mesh'"
  - "cannot import name 'Mesh' from 'jax.interpreters.pxla'"
errorClass: ImportError
documentation: >-
  The code imports a sharding tool from an early location, such as `jax.experimental.pjit`, that was
  removed during the 0.4 series. The classes went to `jax.sharding` and the constraint function to
  `jax.lax`.
triggerScenarios: >-
  Language-model training code from 2022 or 2023, often with partitioning helpers copied from T5X.
solutions:
  - cause: The import uses the location from before the move.
    fix: >-
      Use `jax.lax.with_sharding_constraint`, and import `PartitionSpec`, `NamedSharding` and `Mesh`
      from `jax.sharding`. Expect neighbouring renames in the same file: `in_axis_resources` and
      `out_axis_resources` are now `in_shardings` and `out_shardings`.
exampleFix: |
  import jax
  import jax.numpy as jnp
  import numpy as np

  jax.config.update("jax_num_cpu_devices", 2)

  # before
  from jax.experimental.pjit import with_sharding_constraint

  # after
  from jax.lax import with_sharding_constraint
  from jax.sharding import Mesh, NamedSharding, PartitionSpec

  rows = NamedSharding(Mesh(np.array(jax.devices()), ("data",)), PartitionSpec("data"))
  y = jax.jit(lambda x: with_sharding_constraint(x, rows))(jnp.ones((4, 3)))
  assert y.addressable_data(0).shape == (2, 3)
tags: [deprecations, sharding]
backgroundTag: removed-api
