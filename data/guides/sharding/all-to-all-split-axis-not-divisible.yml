id: "e2a063ea7f2c"
repo: jax-ml/jax
slug: all-to-all-split-axis-not-divisible
writtenBy: model
errorMessage: "The size of all_to_all split_axis ({shape}) has to be divisible by the size of the named axis {axis_name} ({group_size})"
errorClass: ValueError
documentation: >-
  With `tiled=True`, `lax.all_to_all` cuts each device's block along `split_axis` and sends one
  equal piece to every device. The first number is that axis's size within one block, and the last
  is the number of devices taking part.
triggerScenarios: >-
  The number of attention heads or experts is not a multiple of the mesh axis. `split_axis` names
  the axis that is already sharded, whose local size is small.
solutions:
  - >-
    Pad the split axis to a multiple of the mesh axis's size, and discard the padding afterwards.
    The padding is sent and computed on like real data.
  - >-
    Use a mesh axis whose size divides that of the split axis.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.sharding import Mesh, PartitionSpec as P

  jax.config.update("jax_num_cpu_devices", 4)
  exchange = jax.shard_map(
      lambda x: jax.lax.all_to_all(x, "i", split_axis=1, concat_axis=0, tiled=True),
      mesh=Mesh(jax.devices(), ("i",)), in_specs=P("i", None), out_specs=P(None, "i"),
  )
  x = jnp.arange(24).reshape(4, 6)

  # before
  exchange(x)

  # after
  out = exchange(jnp.pad(x, ((0, 0), (0, 2))))
  assert out[:, :6].tolist() == x.tolist()
tags: [shard-map, sharding]
backgroundTag: indivisible-size
