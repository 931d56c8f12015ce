id: "d018c7f4b999"
repo: jax-ml/jax
slug: contracting-dimensions-are-sharded
writtenBy: model
errorMessage: "Contracting dimensions are sharded and it is ambiguous how the output should be sharded. Please specify the output sharding via the `out_sharding` parameter. Got lhs_contracting_spec={lhs_spec} and rhs_contracting_spec={rhs_spec}"
wordings:
  - "Contracting dimensions are sharded and it is ambiguous how the output should be sharded. Please specify the output sharding via the `out_sharding` parameter of einsum. Or reshard your input via `jax.experimental.shard.reshard` so that the dot is conflict free. Got lhs_contracting_spec={lhs_contracting_spec} and rhs_contracting_spec={rhs_contracting_spec}"
errorClass: ShardingTypeError
documentation: >-
  Both operands of a matrix product are split along the axis being summed, so each device ends up
  with a partial sum. Those can be combined into a full copy everywhere or into a result that is
  split again, and explicit sharding leaves that choice to you.
triggerScenarios: >-
  The second matrix of a tensor-parallel layer. A product such as `x.T @ x` that sums over a sharded
  batch axis. The `@` operator, which has no place for an output sharding.
solutions:
  - >-
    Use `jnp.matmul`, `jnp.dot` or `jnp.einsum` with `out_sharding`. `P()` sums the parts onto every
    device, and a spec that names the mesh axis leaves each device one piece of the sum.
  - >-
    Gather one operand first with `jax.reshard(w, P())`, if each device has room for all of it.
  - >-
    Use `AxisType.Auto` for the mesh axis if you would rather have the compiler decide for every
    product.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.sharding import AxisType, PartitionSpec as P

  jax.config.update("jax_num_cpu_devices", 4)
  jax.set_mesh(jax.make_mesh((4,), ("data",), axis_types=(AxisType.Explicit,)))
  x = jax.device_put(jnp.ones((8, 2)), P("data", None))

  # before
  x.T @ x

  # after
  gram = jnp.matmul(x.T, x, out_sharding=P())
  assert gram.tolist() == [[8.0, 8.0], [8.0, 8.0]]
tags: [sharding, linalg]
backgroundTag: sharding-mismatch
