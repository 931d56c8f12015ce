id: "57cdd4b3ebe7"
repo: jax-ml/jax
slug: explicit-spec-does-not-divide-dimension
writtenBy: model
errorMessage: "Sharding spec {spec} implies that array axis {axis} is partitioned {parts} times, but does not evenly divide the dimension size {size}. Got shape: {shape} and sharding {sharding}"
errorClass: ValueError
documentation: >-
  A `PartitionSpec` shards an array axis whose size is not divisible by the number of shards. On a
  mesh with `Explicit` axes the sharding is part of an array's type, which is valid only if all
  shards have the same size. The check covers intermediate values as well as
  inputs. Compare the number of times the axis is partitioned with the dimension size.
triggerScenarios: >-
  `jax.device_put` splits a batch that is not a multiple of the mesh axis. A batch of one is sent
  through code written for training. A Flax parameter is annotated along an axis of awkward size.
solutions:
  - cause: The number of examples does not divide among the devices.
    fix: >-
      Use a batch size that is a multiple of the mesh axis size and skip the incomplete last batch,
      or pad it before sharding and cut the added rows off the result. Mask them in any loss or mean
      over the batch. If the shape is a parameter's, replicate it with `P()`.
    sign: The axis that does not divide is axis 0.
    when:
      text: array axis 0
      unless:
        - {text: dimension size 1}
        - {frames: flax/core/spmd.py}
        - {text: ["Sharding spec ('model',)", "Sharding spec ('tensor',)"]}
        - source: ['device_put(params,', 'device_put(variables,', 'device_put(state,',
            'device_put(opt_state,', 'device_put(key,', 'device_put(rng,']
    example: |
      import jax
      import numpy as np
      from jax.sharding import PartitionSpec as P

      jax.config.update("jax_num_cpu_devices", 4)
      jax.set_mesh(jax.make_mesh((4,), ("data",)))
      batch = np.arange(6.0)

      # before
      jax.device_put(batch, P("data"))

      # after
      padded = jax.device_put(np.pad(batch, (0, -len(batch) % 4)), P("data"))
      assert np.asarray(padded * 2)[: len(batch)].tolist() == [0, 2, 4, 6, 8, 10]
  - cause: The spec shards an axis of size 1.
    fix: >-
      Put `None` for that axis: replicate the array with `P()`, or shard its features instead. If it
      is a last batch with one example left, have the loader drop it.
    sign: The message says "dimension size 1".
    when: {text: dimension size 1, unless: {frames: flax/core/spmd.py}}
    only: {text: dimension size 1}
    example: |
      import jax
      import jax.numpy as jnp
      from jax.sharding import PartitionSpec as P

      jax.config.update("jax_num_cpu_devices", 4)
      jax.set_mesh(jax.make_mesh((4,), ("data",)))
      prompt = jnp.arange(4.0)[None]

      # before
      jax.device_put(prompt, P("data", None))

      # after
      assert jax.device_put(prompt, P()).tolist() == [[0, 1, 2, 3]]
  - cause: >-
      A Flax parameter is annotated to be sharded along a dimension that the mesh axis size does not
      divide.
    fix: >-
      In the layer's `nnx.with_partitioning`, move the mesh axis to a dimension that it divides and
      leave `None` here, or make the layer's size a multiple of the mesh axis.
    sign: It fails while the model is being built.
    when: {frames: flax/core/spmd.py}
    only: {paste: [flax, nnx]}
    example: |
      import jax
      import jax.numpy as jnp
      from flax import nnx

      jax.config.update("jax_num_cpu_devices", 4)
      jax.set_mesh(jax.make_mesh((4,), ("model",)))

      def layer(*spec):
          init = nnx.with_partitioning(nnx.initializers.ones, spec)
          return nnx.Linear(3, 4, kernel_init=init, rngs=nnx.Rngs(0))

      # before
      layer("model", None)

      # after
      assert layer(None, "model")(jnp.ones((1, 3))).tolist() == [[3.0] * 4]
  - cause: The spec shards a feature or weight axis whose size the mesh axis does not divide.
    fix: >-
      Write `None` at that position of the spec, and name the mesh axis at one that it divides, such
      as the batch. `P()` replicates parameters. To keep the spec, make that size a multiple of the
      mesh axis.
    sign: It is a later axis, the model axis, or an axis of the parameters.
    when:
      - text: [array axis 1, array axis 2, array axis 3]
        unless: [{text: dimension size 1}, {frames: flax/core/spmd.py}]
      - text: ["Sharding spec ('model',)", "Sharding spec ('tensor',)"]
        unless: [{text: dimension size 1}, {frames: flax/core/spmd.py}]
      - source: ['device_put(params,', 'device_put(variables,', 'device_put(state,',
          'device_put(opt_state,', 'device_put(key,', 'device_put(rng,']
        unless: [{text: dimension size 1}, {frames: flax/core/spmd.py}]
    example: |
      import jax
      import jax.numpy as jnp
      from jax.sharding import PartitionSpec as P

      jax.config.update("jax_num_cpu_devices", 4)
      jax.set_mesh(jax.make_mesh((4,), ("data",)))
      x = jnp.ones((8, 3))

      # before
      x = jax.device_put(x, P(None, "data"))

      # after
      x = jax.device_put(x, P("data", None))
      assert x.addressable_shards[0].data.tolist() == [[1, 1, 1]] * 2
tags: [sharding]
backgroundTag: indivisible-size
