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
  `jax.device_put` splits a batch that is not a multiple of the mesh axis. A batch of one is sent
  through code written for training. A Flax parameter is annotated along an axis of awkward size.
solutions:
  - cause: >-
      The number of examples does not divide among the devices.
    fix: >-
      Use a batch size that is a multiple of the mesh axis and skip the incomplete last batch, or pad
      it before sharding and cut the added rows off the result. Mask them in any loss or mean over the
      batch. If the shape is a parameter's, replicate it with `P()`.
    sign: >-
      The shape is that of a batch, split along axis 0.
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
  - cause: >-
      The spec splits an axis that has a single entry.
    fix: >-
      Put `None` for that axis. Replicate the array with `P()`, or split its features instead of its
      rows.
    sign: >-
      The message says "dimension size 1".
    when: {text: dimension size 1, unless: {frames: flax/core/spmd.py}}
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
      A Flax parameter is annotated to be split along an axis that does not divide.
    fix: >-
      In the layer's `nnx.with_partitioning`, move the mesh axis to a dimension that it divides and
      leave `None` here, or make the layer's size a multiple of the mesh axis.
    sign: >-
      It fails while the model is being built.
    when: {frames: flax/core/spmd.py}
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
tags: [sharding]
backgroundTag: indivisible-size
