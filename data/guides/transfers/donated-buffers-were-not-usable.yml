id: "2fde3bf59c5e"
repo: jax-ml/jax
slug: donated-buffers-were-not-usable
writtenBy: model
errorMessage: "Some donated buffers were not usable: {buffers}.\n{explanation}"
errorClass: UserWarning
severity: warning
symptoms:
  - donate_argnums gives a warning and saves no memory
  - jit cannot reuse the input memory for the output
  - donating the batch has no effect
documentation: >-
  Donation saves memory only when an output can take the place of the donated input. For the arrays
  listed, JAX found no output that fits. The results are correct, and you just do not get the
  saving.
triggerScenarios: >-
  The batch is donated along with the training state, though nothing of its size is returned. The
  function changes a parameter's sharding. An evaluation step has the same `donate_argnums`
  as the training step but returns only metrics.
solutions:
  - cause: >-
      An argument is donated although nothing of its size is returned.
    fix: >-
      Donate only the arguments that the function returns updated versions of, typically parameters and
      optimiser state. If a library donates and memory suffices, use `warnings.filterwarnings("ignore",
      "Some donated buffers")`.
    sign: >-
      The listed shapes are those of the batch, or the function returns only metrics.
    example: |
      import jax
      import jax.numpy as jnp

      def step(weights, batch):
          return weights + batch.mean(axis=0)

      weights, batch = jnp.zeros(3), jnp.ones((8, 3))

      # before
      weights = jax.jit(step, donate_argnums=(0, 1))(weights, batch)

      # after
      weights = jax.jit(step, donate_argnums=0)(weights, batch)
      assert weights.tolist() == [1.0, 1.0, 1.0]
  - cause: >-
      The replacement is sharded differently from the donated input.
    fix: >-
      Give the output the input's sharding in `out_shardings`. If the layout is meant to change, stop
      donating that argument.
    sign: >-
      The listed shapes are shards of your parameters.
    example: |
      import jax
      import jax.numpy as jnp
      from jax.sharding import AxisType, NamedSharding, PartitionSpec as P

      jax.config.update("jax_num_cpu_devices", 4)
      mesh = jax.make_mesh((4,), ("data",), axis_types=(AxisType.Auto,))
      by_rows = NamedSharding(mesh, P("data"))
      w = jax.device_put(jnp.arange(4.0), by_rows)

      # before
      jax.jit(lambda w: w + 1, donate_argnums=0, out_shardings=NamedSharding(mesh, P()))(w)

      # after
      assert jax.jit(lambda w: w + 1, donate_argnums=0, out_shardings=by_rows)(w).tolist() == [1, 2, 3, 4]
references:
  - https://github.com/jax-ml/jax/issues/9237
tags: [transfers, jit]
backgroundTag: deleted-or-donated-buffer
