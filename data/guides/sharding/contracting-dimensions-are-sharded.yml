id: "d018c7f4b999"
repo: jax-ml/jax
slug: contracting-dimensions-are-sharded
writtenBy: model
errorMessage: "Contracting dimensions are sharded and it is ambiguous how the output should be sharded. Please specify the output sharding via the `out_sharding` parameter. Got lhs_contracting_spec={lhs_spec} and rhs_contracting_spec={rhs_spec}"
wordings:
  - "Contracting dimensions are sharded and it is ambiguous how the output should be sharded. Please specify the output sharding via the `out_sharding` parameter of einsum. Or reshard your input via `jax.experimental.shard.reshard` so that the dot is conflict free. Got lhs_contracting_spec={lhs_contracting_spec} and rhs_contracting_spec={rhs_contracting_spec}"
errorClass: ShardingTypeError
documentation: >-
  Both operands of a matrix product are sharded along the contracting dimension, so the sharding of
  the output is ambiguous. Each device ends up with a partial sum. Those can be combined into a
  replicated result or a sharded one, and explicit sharding leaves that choice to you.
triggerScenarios: >-
  The second matrix of a tensor-parallel layer. A product such as `x.T @ x` that sums over a sharded
  batch axis. The gradient of a layer whose batch is on the mesh and whose parameters are not.
solutions:
  - cause: A product sums over an axis that is sharded in both operands.
    fix: >-
      Give the product the spec that its result should have: `jnp.matmul(x, w,
      out_sharding=P("data", None))`, or `P()` for a copy on every device. `jnp.dot`, `jnp.einsum`
      and the call of an `nnx.Linear` take it too. For a layer that does not, create the mesh with
      `AxisType.Auto` axes.
    sign: The product is in the forward pass, or sums over the model axis.
    when:
      - {text: ["lhs_contracting_spec=('model',", "lhs_contracting_spec=('tensor',"]}
      - source: ['@', dot, matmul, einsum, tensordot, dot_general]
        unless:
          - {paste: JaxStackTraceBeforeTransformation}
          - {source: [grad, value_and_grad, filter_grad, filter_value_and_grad, grad_fn]}
    example: |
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
  - cause: >-
      In data-parallel training, the batch is on the mesh but the parameters were never put there.
    fix: >-
      Replicate them once before the first step: `state = jax.device_put(state, NamedSharding(mesh,
      P()))`. Their gradients then have a sharding to follow. If they are on the mesh already, give
      the failing product an `out_sharding`.
    sign: The backward pass fails, on a product over the batch's mesh axis.
    when:
      - text: ["lhs_contracting_spec=('data',", "lhs_contracting_spec=('batch',"]
        source: [grad, value_and_grad, filter_grad, filter_value_and_grad, grad_fn]
        unless: {frames: [jax/_src/numpy/tensor_contractions.py, jax/_src/numpy/einsum.py]}
      - text: ["lhs_contracting_spec=('data',", "lhs_contracting_spec=('batch',"]
        paste: JaxStackTraceBeforeTransformation
    example: |
      import flax.linen as nn
      import jax
      import jax.numpy as jnp
      from jax.sharding import NamedSharding, PartitionSpec as P

      jax.config.update("jax_num_cpu_devices", 4)
      mesh = jax.make_mesh((4,), ("data",))
      model = nn.Dense(1, use_bias=False)
      variables = model.init(jax.random.key(0), jnp.ones((1, 2)))
      x = jax.device_put(jnp.ones((8, 2)), NamedSharding(mesh, P("data")))

      @jax.jit
      def gradient(variables, x):
          return jax.grad(lambda v: model.apply(v, x).sum())(variables)

      # before
      gradient(variables, x)

      # after
      variables = jax.device_put(variables, NamedSharding(mesh, P()))
      assert gradient(variables, x)["params"]["kernel"].tolist() == [[8.0], [8.0]]
tags: [sharding, linalg]
backgroundTag: sharding-mismatch
