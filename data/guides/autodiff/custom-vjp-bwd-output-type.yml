id: "4e5357549a5b"
repo: jax-ml/jax
slug: custom-vjp-bwd-output-type
writtenBy: model
errorMessage: "Custom VJP bwd rule must produce an output with the same type as the args tuple of the primal function, but at output{path} the bwd rule produced an output of type {got} corresponding to an input of type {expected}"
wordings:
  - "Custom VJP bwd rule attached to {function} must produce an output with the same type as the args tuple of the primal function, but at output{path} the bwd rule produced an output of type {got} corresponding to an input of type {expected}"
  - "Custom VJP bwd rule must produce an output with the same shape/dtypes as the args tuple of the primal function, but at output{path} the bwd rule produced an output of shape/dtype {got} corresponding to an input of shape/dtype {expected}"
  - "Custom VJP bwd rule attached to {primal_sourceinfo} must produce an output with the same type as the args tuple of the primal function, but {result}the bwd rule produced an output of type {ct_aval.str_short()} corresponding to an input of type {expected.str_short()}"
errorClass: ValueError
compare: shapes
documentation: >-
  Each gradient from the backward rule must have the type of the argument it belongs to. `output[1]`
  in the message means the second gradient, and the two types follow. Inside `jax.shard_map`, the
  type also includes the mesh axes over which the value varies.
triggerScenarios: >-
  An argument that was broadcast in the forward pass, whose gradient was not summed back. Gradients
  returned in the wrong order. A scalar `0.0` as the gradient of an array.
solutions:
  - cause: A gradient that the backward rule returns does not have the type of its argument.
    fix: >-
      If it has extra axes, sum over those along which the argument was broadcast, as in
      `g.sum(axis=0)` for a bias. If it has another argument's shape, return the gradients in argument
      order. If it is transposed, correct the product: `x @ w` needs `x.T @ g` and `g @ w.T`. If only
      a mesh axis in braces differs, reduce over it with `jax.lax.psum`.
exampleFix: |
  import jax
  import jax.numpy as jnp

  @jax.custom_vjp
  def add_bias(x, bias):
      return x + bias

  def forward(x, bias):
      return x + bias, None

  batch = jnp.ones((3, 2))

  # before
  add_bias.defvjp(forward, lambda _, g: (g, g))
  jax.grad(lambda b: add_bias(batch, b).sum())(jnp.zeros(2))

  # after
  add_bias.defvjp(forward, lambda _, g: (g, g.sum(axis=0)))
  assert jax.grad(lambda b: add_bias(batch, b).sum())(jnp.zeros(2)).tolist() == [3.0, 3.0]
tags: [autodiff]
backgroundTag: custom-derivative-contract
