id: "0dc303103334"
repo: jax-ml/jax
slug: gather-needs-out-sharding
writtenBy: model
errorMessage: "Use `.at[...].get(out_sharding=)` to provide output PartitionSpec for the gather indexing as out sharding could not be resolved unambiguously (or would require collectives on inputs). Got operand={operand}, indices={indices}"
wordings:
  - "Use `.at[...].get(out_sharding=)` to provide output PartitionSpec for the gather indexing as out sharding could not be resolved unambiguously (or would require collectives on inputs)."
  - "Use `.at[...].get(out_sharding=)` to provide output PartitionSpec for the gather indexing."
errorClass: ShardingTypeError
documentation: >-
  With explicit sharding, JAX must know how the result of every indexing operation is split, and it
  does not guess when data may have to cross devices. In the message, a type such as
  `float32[8@data,4]` means that the first axis is split over the mesh axis `data`.
triggerScenarios: >-
  An embedding lookup `table[tokens]` with sharded tokens or a sharded table. Taking `x[0]` or
  `x[:3]` along a sharded axis. Library code that indexes internally, run on a `jax.make_mesh` mesh,
  whose axes are `Explicit` by default since JAX 0.9.
solutions:
  - >-
    Write `x.at[indices].get(out_sharding=P(...))` with the spec that the result should have. For a
    lookup, that is normally the spec of the indices followed by `None`.
  - >-
    If the indexing is in a library, give the mesh `AxisType.Auto` axes, or wrap just that call in
    `jax.sharding.auto_axes`. The compiler then chooses the communication.
  - >-
    To look at a few values on one host, convert first: `np.asarray(x)[0]`. This fetches the whole
    array.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.sharding import AxisType, PartitionSpec as P

  jax.config.update("jax_num_cpu_devices", 4)
  jax.set_mesh(jax.make_mesh((4,), ("data",), axis_types=(AxisType.Explicit,)))
  table = jnp.arange(20.0).reshape(10, 2)
  tokens = jax.device_put(jnp.array([3, 1, 4, 1]), P("data"))

  # before
  table[tokens]

  # after
  vectors = table.at[tokens].get(out_sharding=P("data", None))
  assert vectors.tolist() == [[6, 7], [2, 3], [8, 9], [2, 3]]
tags: [sharding, indexing]
backgroundTag: sharding-mismatch
