id: "d90a3cbb4633"
repo: jax-ml/jax
slug: dot-batch-dimensions-sharded-differently
writtenBy: model
errorMessage: "dot_general requires lhs batch dimensions and rhs batch dimensions to have the same sharding, got {lhs_batch_spec} and {rhs_batch_spec}."
errorClass: ShardingTypeError
documentation: >-
  A batched product pairs each matrix on the left with one on the right, so both must be on the same
  device. The batch axes of the two operands are sharded over different mesh axes, which the message
  lists.
triggerScenarios: >-
  In attention, the queries and the cached keys were given different specs for the batch or head
  axis.
solutions:
  - >-
    Bring one operand to the other's batch sharding with `jax.reshard`, which moves its data.
  - >-
    Create both arrays with the same spec for the shared axes, so that nothing has to move at each
    step.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.sharding import AxisType, PartitionSpec as P

  jax.config.update("jax_num_cpu_devices", 4)
  mesh = jax.make_mesh((2, 2), ("x", "y"), axis_types=(AxisType.Explicit,) * 2)
  jax.set_mesh(mesh)
  q = jax.device_put(jnp.ones((2, 3, 4)), P("x"))
  k = jax.device_put(jnp.ones((2, 4, 3)), P("y"))

  # before
  scores = jnp.einsum("bij,bjk->bik", q, k)

  # after
  scores = jnp.einsum("bij,bjk->bik", q, jax.reshard(k, P("x")))
  assert scores.sum() == 72
tags: [sharding]
backgroundTag: sharding-mismatch
