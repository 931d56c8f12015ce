id: "7bfc10fe402d"
repo: jax-ml/jax
slug: shard-map-size-not-evenly-divisible
writtenBy: model
errorMessage: "shard_map applied to the function '{function}' was given argument arrays with axis sizes that are not evenly divisible by the corresponding mesh axis sizes:\n\nThe mesh given has shape {mesh_shape} with corresponding axis names {axis_names}.\n\n{details}\n\nArray arguments' axis sizes must be evenly divisible by the mesh axis or axes indicated by the corresponding elements of the argument's in_specs entry. Consider checking that in_specs are correct, and if so consider changing the mesh axis sizes or else padding the input and adapting '{function}' appropriately."
errorClass: ValueError
documentation: >-
  An argument of `jax.shard_map` has an axis whose size is not divisible by the size of the mesh
  axis that shards it. Every device runs the same program, so all shards must have the same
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
  - cause: The batch, the sequence or the number of heads is not a multiple of its mesh axis size.
    fix: >-
      Make that size a multiple of the mesh axis: choose such a batch size and drop a short last
      batch, or pad and mask. If the axis should not be split, as for a weight, write `None` there
      in `in_specs`; remove any `jax.lax.psum` that would then add up equal copies.
    sign: The message names an argument that is not called parameters or a key.
    when:
      text: does not evenly divide
      unless:
        text: ['shape uint32[2]', "['kernel']", "['bias']", "parameter 'params'",
          "parameter 'variables'", "parameter 'model'", "parameter 'key'", "parameter 'rng'",
          "parameter 'state'", "parameter 'opt_state'", "parameter 'weights'"]
    example: |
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
  - cause: Parameters or a PRNG key are sharded with the batch's `PartitionSpec`.
    fix: >-
      List a spec for each argument, as in `in_specs=(P(), P("data"))`, so that every device gets
      the whole of the parameters and the key. Inside, use `jax.random.fold_in(key,
      jax.lax.axis_index("data"))`, or every device draws the same noise and dropout masks. If you
      do mean to shard a weight, name an axis of it that divides evenly.
    sign: The message names parameters, a state or a key.
    when:
      text: ['shape uint32[2]', "['kernel']", "['bias']", "parameter 'params'",
        "parameter 'variables'", "parameter 'model'", "parameter 'key'", "parameter 'rng'",
        "parameter 'state'", "parameter 'opt_state'", "parameter 'weights'"]
    example: |
      import flax.linen as nn
      import jax
      import jax.numpy as jnp
      import numpy as np
      from jax.sharding import AxisType, PartitionSpec as P

      jax.config.update("jax_num_cpu_devices", 4)
      mesh = jax.make_mesh((4,), ("data",), axis_types=(AxisType.Auto,))
      model, x = nn.Dense(3), jnp.ones((8, 6))
      variables = model.init(jax.random.key(0), x)

      def run(in_specs):
          return jax.jit(jax.shard_map(model.apply, mesh=mesh, in_specs=in_specs, out_specs=P("data")))(variables, x)

      # before
      run(P("data"))

      # after
      assert np.allclose(run((P(), P("data"))), model.apply(variables, x), atol=1e-5)
references:
  - https://github.com/LargeWorldModel/LWM/issues/39
tags: [shard-map, sharding]
backgroundTag: indivisible-size
