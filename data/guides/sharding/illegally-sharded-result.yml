id: "b0b3c0d1e8c9"
repo: jax-ml/jax
slug: illegally-sharded-result
writtenBy: model
errorMessage: "{operation} operation with inputs: {inputs} produces an illegally sharded result: {result}"
errorClass: ShardingTypeError
documentation: >-
  Each axis of a result inherits its sharding from an input. Here two of them would inherit the same
  mesh axis, as in `f32[8@data,8@data]`, and one mesh axis cannot split an array in two directions.
triggerScenarios: >-
  Pairwise scores such as `x @ x.T` or `x[:, None] - x[None, :]` with `x` split by rows. A batch and
  a weight matrix's output axis both sharded over the same mesh axis.
solutions:
  - >-
    For a product, state which result axis stays split with `out_sharding`, as in `jnp.matmul(a, b,
    out_sharding=P("data", None))`. JAX adds the communication for the other one.
  - >-
    For an elementwise operation, replicate one side with `jax.reshard(y, P())`. Each device needs
    memory for that whole operand.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.sharding import AxisType, PartitionSpec as P

  jax.config.update("jax_num_cpu_devices", 4)
  jax.set_mesh(jax.make_mesh((4,), ("data",), axis_types=(AxisType.Explicit,)))
  embeddings = jax.device_put(jnp.ones((8, 3)), P("data", None))

  # before
  embeddings @ embeddings.T

  # after
  scores = jnp.matmul(embeddings, embeddings.T, out_sharding=P("data", None))
  assert scores.addressable_shards[0].data.tolist() == [[3.0] * 8] * 2
tags: [sharding]
backgroundTag: sharding-mismatch
