id: "9098d6064b3b"
repo: jax-ml/jax
slug: scan-over-a-sharded-axis
writtenBy: model
errorMessage: "0th dimension of all xs should be replicated. Got {specs}"
errorClass: ValueError
documentation: >-
  `jax.lax.scan` walks along the first axis of its inputs one step at a time. If that axis is
  sharded over an `Explicit` mesh axis, each step's data exists on only some devices. The message
  lists the inputs' specs, and the first entry of each must be `None`.
triggerScenarios: >-
  A batch-major array is scanned without moving time to the front. Stacked layer weights or
  micro-batches are sharded along the stacking axis.
solutions:
  - cause: The axis that `scan` loops over is sharded.
    fix: >-
      If that axis is the batch, put the steps first and keep the batch behind them, as with
      `jnp.swapaxes(xs, 0, 1)`. To loop over it after all, gather it with `jax.reshard(xs, P())`;
      every device then runs all the steps. Independent steps can use `jax.vmap`.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.sharding import AxisType, PartitionSpec as P

  jax.config.update("jax_num_cpu_devices", 4)
  jax.set_mesh(jax.make_mesh((4,), ("data",), axis_types=(AxisType.Explicit,)))
  sequences = jax.device_put(jnp.ones((4, 6)), P("data", None))  # batch, time
  start = jnp.zeros(4, out_sharding=P("data"))

  def step(total, x):
      return total + x, None

  # before
  jax.lax.scan(step, start, sequences)

  # after
  totals, _ = jax.lax.scan(step, start, jnp.swapaxes(sequences, 0, 1))
  assert totals.tolist() == [6.0] * 4
tags: [sharding, control-flow]
backgroundTag: sharding-mismatch
