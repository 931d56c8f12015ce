id: "bbb8e5c25158"
repo: jax-ml/jax
slug: partitionspec-outside-a-mesh-context
writtenBy: model
errorMessage: "Using PartitionSpec when you are not under a mesh context is not allowed. Please pass a NamedSharding instance or enter into a mesh context via `jax.set_mesh`. Got {spec}"
wordings:
  - "Using PartitionSpec when you are not under a mesh context is not allowed. Please pass a NamedSharding instance or enter into a mesh context via `jax.sharding.use_mesh`. Got {sharding}"
errorClass: ValueError
documentation: >-
  An `out_sharding` argument or `jax.reshard` was given a `PartitionSpec`, and no mesh is current to
  say which devices its names mean. Creating a mesh does not make it current, and neither does
  passing arrays that live on it.
triggerScenarios: >-
  `jax.make_mesh` was called but `jax.set_mesh` was not. The code uses the older `with mesh:` block,
  which these functions do not consult.
solutions:
  - >-
    Call `jax.set_mesh(mesh)` once at start-up, or use it as a `with` block around the call. Do it
    outside `jax.jit`.
  - >-
    Spell out the mesh with `out_sharding=NamedSharding(mesh, P("data"))`, which suits library code
    that should not depend on global state.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.sharding import AxisType, PartitionSpec as P

  jax.config.update("jax_num_cpu_devices", 4)
  mesh = jax.make_mesh((4,), ("data",), axis_types=(AxisType.Explicit,))

  # before
  cache = jnp.zeros((8, 3), out_sharding=P("data"))

  # after
  jax.set_mesh(mesh)
  cache = jnp.zeros((8, 3), out_sharding=P("data"))
  assert cache.addressable_shards[0].data.shape == (2, 3)
tags: [sharding]
backgroundTag: invalid-mesh
