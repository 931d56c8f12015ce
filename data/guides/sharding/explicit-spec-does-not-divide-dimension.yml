id: "57cdd4b3ebe7"
repo: jax-ml/jax
slug: explicit-spec-does-not-divide-dimension
writtenBy: model
errorMessage: "Sharding spec {spec} implies that array axis {axis} is partitioned {parts} times, but does not evenly divide the dimension size {size}. Got shape: {shape} and sharding {sharding}"
errorClass: ValueError
documentation: >-
  On a mesh with `Explicit` axes the sharding is part of an array's type, and that type is only
  valid if each device gets an equally long piece. The check covers intermediate values as well as
  inputs. Compare the number of times the axis is partitioned with the dimension size.
triggerScenarios: >-
  `jax.device_put`, `jax.reshard` or an `out_sharding` argument splits a batch that is not a
  multiple of the mesh axis. A batch of one is sent through code written for training. An operation
  shortens a sharded axis.
solutions:
  - >-
    Shard an axis whose size is a multiple of the mesh axis, and put `None` for the one that is not.
    For a single example that usually means splitting features instead of rows.
  - >-
    Pad the array with `jnp.pad` before sharding it, and ignore the added entries in the result.
  - >-
    Replicate the array with `P()`. Any size is then accepted, and every device holds a full copy.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.sharding import AxisType, PartitionSpec as P

  jax.config.update("jax_num_cpu_devices", 4)
  jax.set_mesh(jax.make_mesh((4,), ("data",), axis_types=(AxisType.Explicit,)))
  prompt = jnp.ones((1, 16))

  # before
  jax.device_put(prompt, P("data", None))

  # after
  prompt = jax.device_put(prompt, P(None, "data"))
  assert prompt.addressable_shards[0].data.shape == (1, 4)
tags: [sharding]
backgroundTag: indivisible-size
