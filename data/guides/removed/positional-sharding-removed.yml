id: "0cd16679bcda"
repo: jax-ml/jax
slug: positional-sharding-removed
writtenBy: model
errorMessage: "module 'jax.sharding' has no attribute 'PositionalSharding'"
wordings:
  - "module 'jax.sharding' has no attribute 'GSPMDSharding'"
  - "module 'jax.sharding' has no attribute 'PmapSharding'"
errorClass: AttributeError
documentation: >-
  The code names a sharding class that JAX has removed in favour of `NamedSharding`.
  `PositionalSharding` and `GSPMDSharding` left the public API in 0.7.0, and `PmapSharding` in
  0.10.0.
triggerScenarios: >-
  Code modelled on the older parallelism tutorial, which reshaped a sharding like an array, or a
  library that lists these classes in an `isinstance` check.
solutions:
  - cause: The code builds a removed kind of sharding, or tests for one.
    fix: >-
      Put the devices in a `jax.sharding.Mesh` with named axes and use `jax.sharding.NamedSharding`.
      The old `reshape` becomes the mesh's shape, and `replicate` becomes leaving that mesh axis out
      of the `PartitionSpec`. In annotations and type checks, use the base class
      `jax.sharding.Sharding`.
exampleFix: |
  import jax
  import jax.numpy as jnp
  import numpy as np

  jax.config.update("jax_num_cpu_devices", 4)

  # before
  rows = jax.sharding.PositionalSharding(jax.devices()).reshape(4, 1)

  # after
  mesh = jax.sharding.Mesh(np.array(jax.devices()), ("rows",))
  rows = jax.sharding.NamedSharding(mesh, jax.sharding.PartitionSpec("rows", None))
  assert jax.device_put(jnp.ones((8, 3)), rows).addressable_data(0).shape == (2, 3)
tags: [deprecations, sharding]
backgroundTag: removed-api
