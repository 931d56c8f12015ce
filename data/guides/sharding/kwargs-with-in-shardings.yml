id: "bf91cbb018df"
repo: jax-ml/jax
slug: kwargs-with-in-shardings
writtenBy: model
errorMessage: "pjit does not support kwargs when in_shardings is specified."
wordings:
  - "pjit does not support kwargs"
  - "pjit over kwargs not yet supported"
errorClass: ValueError
documentation: >-
  `in_shardings` is matched to arguments by position, so it has no way to describe one passed by
  keyword. Once it is set, the jitted function accepts no keywords at all. The message says `pjit`
  even when you called `jax.jit`.
triggerScenarios: >-
  A call such as `step(params, batch=batch)` after `in_shardings` was added. A static option such as
  `train=True` passed by name.
solutions:
  - cause: A function that was jitted with `in_shardings` is called with a keyword argument.
    fix: >-
      Pass every argument by position, with one entry in `in_shardings` for each that is not static.
      Bind fixed options with `functools.partial` before `jax.jit`. Keywords also work if you drop
      `in_shardings` and place the inputs with `jax.device_put`.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.sharding import AxisType, NamedSharding, PartitionSpec as P

  jax.config.update("jax_num_cpu_devices", 4)
  mesh = jax.make_mesh((4,), ("data",), axis_types=(AxisType.Auto,))
  by_rows = NamedSharding(mesh, P("data"))
  loss = jax.jit(lambda x, target: jnp.sum((x - target) ** 2), in_shardings=(by_rows, by_rows))

  # before
  loss(jnp.ones(8), target=jnp.zeros(8))

  # after
  assert loss(jnp.ones(8), jnp.zeros(8)) == 8.0
tags: [sharding, jit]
backgroundTag: conflicting-arguments
