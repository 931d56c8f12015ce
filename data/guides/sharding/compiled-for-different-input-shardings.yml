id: "35203ef74fcc"
repo: jax-ml/jax
slug: compiled-for-different-input-shardings
writtenBy: model
errorMessage: "Computation was compiled for input {kind} that disagree with the {kind} of arguments passed to it. Here are {count}:\n{mismatches}"
wordings:
  - "Compiled object called with input {kind_str} does not match the {kind_str} the computation was compiled with. Here are {num_mismatch_str}:\n{str_errors}"
  - "Compiled object called with input sharding(s) does not match the sharding(s) the computation was compiled with. Here are {num_mismatch_str}:\n{str_errors}"
  - "Array(s) sharding does not match the input(s) sharding. Here are {count}:\n{mismatches}"
errorClass: ValueError
documentation: >-
  The result of `.lower(...).compile()` is one executable for one placement of its inputs. Unlike a
  jitted function, it cannot compile again when a committed argument arrives with another sharding
  or memory layout. The lines that follow list the arguments that differ, with both placements.
triggerScenarios: >-
  The function was lowered with sample inputs or `jax.ShapeDtypeStruct` values that lack the real
  sharding. Its outputs are fed back in, and the compiler chose another sharding for them.
solutions:
  - cause: >-
      The compiled function is called with arguments placed differently from those it was lowered
      for.
    fix: >-
      Lower with the real arrays, or with `jax.ShapeDtypeStruct(shape, dtype, sharding=sharding)`.
      Or move the arguments to `compiled.input_shardings` with `jax.device_put` on each call. The
      jitted function itself takes any placement, and compiles for each.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.sharding import AxisType, NamedSharding, PartitionSpec as P

  jax.config.update("jax_num_cpu_devices", 4)
  mesh = jax.make_mesh((4,), ("data",), axis_types=(AxisType.Auto,))
  by_rows = NamedSharding(mesh, P("data"))
  batch = jax.device_put(jnp.ones(8), by_rows)
  total = jax.jit(lambda x: x.sum())

  # before
  sample = jax.ShapeDtypeStruct((8,), jnp.float32, sharding=NamedSharding(mesh, P()))
  total.lower(sample).compile()(batch)

  # after
  sample = jax.ShapeDtypeStruct((8,), jnp.float32, sharding=by_rows)
  assert total.lower(sample).compile()(batch) == 8.0
tags: [sharding, jit]
backgroundTag: sharding-mismatch
