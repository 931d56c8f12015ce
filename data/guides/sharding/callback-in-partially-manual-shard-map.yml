id: "6e4b76e6a143"
repo: jax-ml/jax
slug: callback-in-partially-manual-shard-map
writtenBy: model
errorMessage: "callbacks are only supported in spmd computations when all mesh axes are partitioned manually (no partial automatic sharding)."
errorClass: NotImplementedError
documentation: >-
  Inside `shard_map`, a callback runs once on each device with that device's shard. Here some mesh
  axes are still left to the compiler, so what that shard would be is not defined.
triggerScenarios: >-
  `jax.pure_callback` or `io_callback` is used inside a `shard_map` whose `axis_names` covers only
  part of the mesh.
solutions:
  - >-
    Leave out `axis_names`, so that the map is manual over the whole mesh. Values are replicated
    along any axis that the specs do not mention.
  - >-
    Return the value from `shard_map` and run the callback on it outside.
exampleFix: |
  import jax
  import jax.numpy as jnp
  import numpy as np
  from jax.sharding import AxisType, PartitionSpec as P

  jax.config.update("jax_num_cpu_devices", 4)
  mesh = jax.make_mesh((2, 2), ("x", "y"), axis_types=(AxisType.Auto,) * 2)
  jax.set_mesh(mesh)
  specs = dict(in_specs=P("x"), out_specs=P("x"), check_vma=False)
  a = jnp.array([1.0, 4.0])

  def root(v):
      return jax.pure_callback(np.sqrt, jax.ShapeDtypeStruct(v.shape, v.dtype), v)

  # before
  y = jax.jit(jax.shard_map(root, axis_names={"x"}, **specs))(a)

  # after
  y = jax.jit(jax.shard_map(root, **specs))(a)
  assert y.tolist() == [1, 2]
tags: [callbacks, shard-map]
backgroundTag: unsupported-feature
