id: "7d4641417f99"
repo: jax-ml/jax
slug: dimension-not-divisible-by-sharding
writtenBy: model
errorMessage: "Sharding {sharding} implies that array axis {axis} is partitioned {parts} times, but the dimension size is {size} (full shape: {shape}, per-dimension tiling factors: {factors} should evenly divide the shape)"
wordings:
  - "One of {what} was given the sharding {details}. This error occurs at source:  {source}"
  - "{sharding} implies that array axis {dim} is partitioned {value} times, but the dimension size is {value} (full shape: {global_shape}, per-dimension tiling factors: {value} should evenly divide the shape)"
  - "One of {what} was given the sharding of {sharding}, which implies that the global size of its dimension {axis} should be divisible by {parts}, but it is equal to {size} (full shape: {shape})"
  - "One of {what} was given the sharding of {sharding}, which implies that the size of its dimension {axis} should be divisible by {parts}, but it is equal to {size}"
errorClass: IndivisibleError
common: 2
symptoms:
  - batch size is not a multiple of the number of GPUs
  - last batch of the epoch cannot be split across devices
  - cannot shard a single example
  - vocabulary size does not split over the mesh
documentation: >-
  The size of an array axis is not divisible by the number of shards that its sharding asks for. A
  sharding makes equal shards, one for each device along the mesh axes named for that axis. The
  message gives the axis, the number of shards and the actual size. When a `PartitionSpec` entry
  names several mesh axes, as in `P(("batch", "fsdp"))`, the number of shards is the product of
  their sizes.
triggerScenarios: >-
  The last batch of an epoch is shorter than the rest. The batch size is not a multiple of the
  device count. One spec is applied to a whole pytree that includes small leaves. A vocabulary size
  or head count does not suit the model axis.
commonSituations: >-
  Training that fails only at the end of the first epoch or in evaluation, or a configuration moved
  to a machine with a different number of GPUs.
solutions:
  - cause: >-
      The batch is not a multiple of the number of devices, often only the last one of an epoch.
    fix: >-
      Make the batch size a multiple of the device count, and have the loader drop the short last
      batch. Where every example counts, pad with `np.pad(..., mode="edge")`, since zeros can give
      NaN gradients, and keep the added rows out of the loss and batch statistics. If the shape is a
      weight's or a key's, give it `P()` instead.
    sign: The first axis is the one that does not divide.
    when:
      text: [array axis 0, its dimension 0]
      paste: [device_put, key path, with_sharding_constraint, make_array_from_*]
      unless:
        - {frames: jax/_src/pmap.py}
        - {text: _internal_pmap_axis_name}
        - text: ["P('model'", "P(None, 'model')", "PartitionSpec('model'",
            "PartitionSpec(None, 'model')", "P('tensor'", "P(None, 'tensor')"]
        - {text: [dimension size is 1, it is equal to 1]}
        - text: [key path params, key path variables, key path state, key path opt_state,
            key path key, key path rng, "['kernel']", "['bias']"]
        - source: ['device_put(params,', 'device_put(variables,', 'device_put(state,',
            'device_put(opt_state,', 'device_put(key,', 'device_put(rng,']
    example: |
      import jax
      import numpy as np
      from jax.sharding import AxisType, NamedSharding, PartitionSpec as P

      jax.config.update("jax_num_cpu_devices", 4)
      mesh = jax.make_mesh((4,), ("data",), axis_types=(AxisType.Auto,))
      by_rows = NamedSharding(mesh, P("data"))
      errors = np.arange(6.0)  # the last batch

      # before
      jax.device_put(errors, by_rows)

      # after
      extra = (0, -len(errors) % mesh.shape["data"])
      batch, mask = jax.device_put((np.pad(errors, extra, mode="edge"), np.pad(np.ones(6), extra)), by_rows)
      assert ((batch + 1) * mask).sum() / mask.sum() == (errors + 1).mean()
  - cause: The batch's sharding was also applied to parameters or a PRNG key.
    fix: >-
      Give each argument its own sharding: `NamedSharding(mesh, P())` for parameters, optimizer
      state and keys, and `P("data")` for the batch alone.
    sign: The array that fails is named as parameters, a state or a key.
    when:
      - text: [key path params, key path variables, key path state, key path opt_state,
          key path key, key path rng, "['kernel']", "['bias']"]
        unless:
          - {frames: jax/_src/pmap.py}
          - {text: _internal_pmap_axis_name}
          - text: ["P('model'", "P(None, 'model')", "PartitionSpec('model'",
              "PartitionSpec(None, 'model')", "P('tensor'", "P(None, 'tensor')"]
          - text: ["P(None, 'data'", "P(None, 'batch'", "PartitionSpec(None, 'data'",
              "PartitionSpec(None, 'batch'"]
      - source: ['device_put(params,', 'device_put(variables,', 'device_put(state,',
          'device_put(opt_state,', 'device_put(key,', 'device_put(rng,']
        unless:
          - {frames: jax/_src/pmap.py}
          - {text: _internal_pmap_axis_name}
          - text: ["P('model'", "P(None, 'model')", "PartitionSpec('model'",
              "PartitionSpec(None, 'model')", "P('tensor'", "P(None, 'tensor')"]
          - text: ["P(None, 'data'", "P(None, 'batch'", "PartitionSpec(None, 'data'",
              "PartitionSpec(None, 'batch'"]
    example: |
      import flax.linen as nn
      import jax
      import jax.numpy as jnp
      import numpy as np
      from jax.sharding import AxisType, NamedSharding, PartitionSpec as P

      jax.config.update("jax_num_cpu_devices", 4)
      mesh = jax.make_mesh((4,), ("data",), axis_types=(AxisType.Auto,))
      whole, by_rows = NamedSharding(mesh, P()), NamedSharding(mesh, P("data"))
      model, x = nn.Dense(3), jnp.ones((8, 6))
      variables = model.init(jax.random.key(0), x)

      # before
      variables = jax.device_put(variables, by_rows)

      # after
      y = jax.jit(model.apply)(jax.device_put(variables, whole), jax.device_put(x, by_rows))
      assert np.allclose(y, model.apply(variables, x), atol=1e-5)
  - cause: An argument of `jax.pmap` does not have one entry for each device on its first axis.
    fix: >-
      Reshape the batch with `x.reshape(jax.local_device_count(), -1, *x.shape[1:])`. For an
      argument that all devices share, such as the parameters, put `None` in `in_axes`. A shared key
      draws the same numbers on every device, so pass `jax.random.split(key,
      jax.local_device_count())` instead.
    sign: The traceback goes through `pmap.py`.
    when: [{frames: jax/_src/pmap.py}, {text: _internal_pmap_axis_name}]
    only: [{frames: jax/_src/pmap.py}, {text: _internal_pmap_axis_name}, {caller: pmap}]
    example: |
      import jax
      import jax.numpy as jnp

      jax.config.update("jax_num_cpu_devices", 4)
      x = jnp.ones((20, 3))

      # before
      jax.pmap(jnp.sum)(x[:5])

      # after
      sums = jax.pmap(jnp.sum)(x.reshape(jax.local_device_count(), -1, *x.shape[1:]))
      assert sums.tolist() == [15.0] * 4
  - cause: >-
      A model dimension, such as the vocabulary or the number of heads, is not divisible by its mesh
      axis size.
    fix: >-
      Shard another axis of that array and write `None` for this one, or round the size up to a
      multiple of the mesh axis size. Added vocabulary entries must be masked in the logits.
    sign: The spec names the model axis.
    when:
      - text: ["P('model'", "P(None, 'model')", "PartitionSpec('model'",
          "PartitionSpec(None, 'model')", "P('tensor'", "P(None, 'tensor')"]
        unless: {frames: jax/_src/pmap.py}
      - text: ["'model')", "'tensor')"]
        unless:
          - {text: [array axis 0, its dimension 0]}
          - {text: [dimension size is 1, it is equal to 1]}
          - text: ["P(None, 'data'", "P(None, 'batch'", "PartitionSpec(None, 'data'",
              "PartitionSpec(None, 'batch'"]
    example: |
      import jax
      import jax.numpy as jnp
      from flax import nnx
      from jax.sharding import AxisType

      jax.config.update("jax_num_cpu_devices", 4)
      jax.set_mesh(jax.make_mesh((4,), ("model",), axis_types=(AxisType.Auto,)))

      def embed(*spec):
          init = nnx.with_partitioning(nnx.initializers.ones, spec)
          return nnx.Embed(7, 4, embedding_init=init, rngs=nnx.Rngs(0))

      # before
      embed("model", None)

      # after
      assert embed(None, "model")(jnp.array([6])).tolist() == [[1.0] * 4]
  - cause: An axis of length 1 is being sharded, as with one example for `init` or for inference.
    fix: >-
      Write `None` for that axis in the spec, or use `P()`. If the spec is fixed inside the model,
      repeat the example once for each device with `jnp.repeat` and keep the first result. In
      training, drop a last batch of one.
    sign: The dimension size is 1.
    when:
      text: [dimension size is 1, it is equal to 1]
      unless:
        - {frames: jax/_src/pmap.py}
        - text: [_internal_pmap_axis_name, "P('model'", "P(None, 'model')",
            "PartitionSpec('model'", "PartitionSpec(None, 'model')", "P('tensor'",
            "P(None, 'tensor')"]
        - text: [key path params, key path variables, key path state, key path opt_state,
            key path key, key path rng, "['kernel']", "['bias']"]
        - source: ['device_put(params,', 'device_put(variables,', 'device_put(state,',
            'device_put(opt_state,', 'device_put(key,', 'device_put(rng,']
    only: {text: [dimension size is 1, it is equal to 1]}
    example: |
      import jax
      import jax.numpy as jnp
      from jax.sharding import AxisType, NamedSharding, PartitionSpec as P

      jax.config.update("jax_num_cpu_devices", 4)
      mesh = jax.make_mesh((4,), ("data",), axis_types=(AxisType.Auto,))
      prompt = jnp.array([[1.0, 2.0]])

      def model(x):
          return 2 * jax.lax.with_sharding_constraint(x, NamedSharding(mesh, P("data")))

      # before
      model(prompt)

      # after
      assert model(jnp.repeat(prompt, mesh.shape["data"], axis=0))[0].tolist() == [2.0, 4.0]
  - cause: The spec puts the batch's mesh axis on the array's second axis.
    fix: >-
      Name the mesh axis at the position of the batch: `P("data", None)` for `(batch, features)`. If
      the batch really is the second axis, make its size a multiple of the device count.
    sign: The spec starts with `None`, followed by the data axis.
    when:
      text: ["P(None, 'data'", "P(None, 'batch'", "PartitionSpec(None, 'data'",
        "PartitionSpec(None, 'batch'"]
      unless:
        - {text: [dimension size is 1, it is equal to 1]}
        - text: ["P('model'", "P(None, 'model')", "PartitionSpec('model'",
            "PartitionSpec(None, 'model')", "P('tensor'", "P(None, 'tensor')"]
    only: {unless: {text: [array axis 0, its dimension 0]}}
    example: |
      import jax
      import jax.numpy as jnp
      from jax.sharding import AxisType, NamedSharding, PartitionSpec as P

      jax.config.update("jax_num_cpu_devices", 4)
      mesh = jax.make_mesh((4,), ("data",), axis_types=(AxisType.Auto,))
      x = jnp.ones((8, 3))

      # before
      x = jax.device_put(x, NamedSharding(mesh, P(None, "data")))

      # after
      x = jax.device_put(x, NamedSharding(mesh, P("data", None)))
      assert x.addressable_shards[0].data.tolist() == [[1, 1, 1]] * 2
references:
  - https://github.com/Physical-Intelligence/openpi/issues/607
tags: [sharding]
backgroundTag: indivisible-size
