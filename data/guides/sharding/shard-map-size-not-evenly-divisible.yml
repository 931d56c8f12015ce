id: "7bfc10fe402d"
repo: jax-ml/jax
slug: shard-map-size-not-evenly-divisible
writtenBy: model
errorMessage: "shard_map applied to the function '{function}' was given argument arrays with axis sizes that are not evenly divisible by the corresponding mesh axis sizes:\n\nThe mesh given has shape {mesh_shape} with corresponding axis names {axis_names}.\n\n{details}\n\nArray arguments' axis sizes must be evenly divisible by the mesh axis or axes indicated by the corresponding elements of the argument's in_specs entry. Consider checking that in_specs are correct, and if so consider changing the mesh axis sizes or else padding the input and adapting '{function}' appropriately."
errorClass: ValueError
documentation: >-
  `jax.shard_map` runs one program on every device, so all blocks of an argument must have the same
  shape. The middle of the message names the argument, the array axis, and the mesh axis whose size
  does not divide it.
triggerScenarios: >-
  A batch of one, at initialisation or during generation, meets a data axis of several devices. A
  sequence length or number of attention heads is not a multiple of its mesh axis. The entries of
  `in_specs` are in the wrong order.
commonSituations: >-
  Ring or flash attention inside a language model, run for inference with the mesh shape from
  training.
solutions:
  - >-
    Pad the argument to a multiple of the mesh axis and remove the padding from the result. If the
    function mixes rows, mask the padding as well.
  - >-
    Reshape the mesh so that the axis in question has a size that divides the array, down to 1, and
    give the devices to another axis.
  - >-
    Write `None` at that position of `in_specs`, so that every device receives the whole axis and
    repeats the work.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.sharding import AxisType, PartitionSpec as P

  jax.config.update("jax_num_cpu_devices", 4)
  mesh = jax.make_mesh((4,), ("data",), axis_types=(AxisType.Auto,))
  square = jax.shard_map(jnp.square, mesh=mesh, in_specs=P("data"), out_specs=P("data"))
  x = jnp.arange(6.0)

  # before
  square(x)

  # after
  padded = jnp.pad(x, (0, -len(x) % mesh.shape["data"]))
  assert square(padded)[: len(x)].tolist() == [0, 1, 4, 9, 16, 25]
references:
  - https://github.com/LargeWorldModel/LWM/issues/39
tags: [shard-map, sharding]
backgroundTag: indivisible-size
