id: "eb006943580f"
repo: jax-ml/jax
slug: visualize-sharding-needs-1-or-2-axes
writtenBy: model
errorMessage: "`visualize_sharding` only works for shapes with 1 and 2 dimensions."
errorClass: ValueError
documentation: >-
  `jax.debug.visualize_array_sharding` draws a flat table with one cell for each shard, so it cannot
  show a third axis. Nothing is wrong with the array or its sharding.
triggerScenarios: >-
  A batch of images or the kernel of a convolution is passed to it.
solutions:
  - cause: >-
      The array has more than two axes.
    fix: >-
      Print `x.sharding` and `x.sharding.shard_shape(x.shape)`, which work for any rank.
      `x.addressable_shards` gives the device and the index of each shard.
    example: |
      import jax
      from flax import nnx
      from jax.sharding import AxisType, NamedSharding, PartitionSpec as P

      jax.config.update("jax_num_cpu_devices", 4)
      mesh = jax.make_mesh((4,), ("data",), axis_types=(AxisType.Auto,))
      conv = nnx.Conv(2, 8, kernel_size=3, rngs=nnx.Rngs(0))
      kernel = jax.device_put(conv.kernel[...], NamedSharding(mesh, P(None, None, "data")))

      # before
      jax.debug.visualize_array_sharding(kernel)

      # after
      assert kernel.sharding.shard_shape(kernel.shape) == (3, 2, 2)
      assert [shard.index[2].start for shard in kernel.addressable_shards] == [0, 2, 4, 6]
tags: [sharding]
backgroundTag: wrong-rank
