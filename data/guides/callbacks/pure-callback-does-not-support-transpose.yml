id: "47da3abe0511"
repo: jax-ml/jax
slug: pure-callback-does-not-support-transpose
writtenBy: model
errorMessage: "Pure callbacks do not support transpose. Please use `jax.custom_vjp` to use callbacks while taking gradients."
wordings:
  - "Pure callbacks do not support transpose."
errorClass: ValueError
documentation: >-
  Reverse-mode differentiation had to transpose a `jax.pure_callback` that is applied to a tangent,
  and callbacks have no transpose rule. That holds even if the Python function is linear.
  Forward mode with `jax.jvp` may work on the same code.
triggerScenarios: >-
  A `jax.custom_jvp` rule hands the tangent to a callback, and the function is then used under
  `jax.grad`. A callback is the operator in `jax.linear_transpose` or in a linear solve that needs
  its transpose.
solutions:
  - >-
    Use `jax.custom_vjp` and write the backward rule yourself, where a callback may apply the
    transposed operation. Reusing the forward callback is right only for a symmetric one, so test with
    `jax.test_util.check_grads` and `modes=["rev"]`. The function then no longer supports forward
    mode.
  - >-
    Keep `jax.custom_jvp`, but let the callback compute the derivative from the primal inputs alone
    and multiply it by the tangent with `jnp` operations. Unless the function works element by
    element, that takes the whole Jacobian and a matrix product.
  - >-
    With few inputs, differentiate with `jax.jacfwd`, whose cost grows with their number. Give the
    callback `vmap_method="sequential"`: `"expand_dims"` and `"broadcast_all"` add a leading axis, and
    a function that does not expect it gives wrong derivatives.
exampleFix: |
  import jax
  import jax.numpy as jnp
  import numpy as np

  def on_host(function, x):
      return jax.pure_callback(function, jax.ShapeDtypeStruct(x.shape, x.dtype), x)

  def running_sum(x):
      return on_host(lambda v: np.cumsum(np.asarray(v)), x)

  # before
  f = jax.custom_jvp(running_sum)
  f.defjvps(lambda dx, y, x: running_sum(dx))
  jax.grad(lambda x: f(x).sum())(jnp.ones(3))

  # after
  f = jax.custom_vjp(running_sum)
  f.defvjp(lambda x: (running_sum(x), None), lambda _, g: (running_sum(g[::-1])[::-1],))
  assert jax.grad(lambda x: f(x).sum())(jnp.ones(3)).tolist() == [3.0, 2.0, 1.0]
references:
  - https://github.com/jax-ml/jax/issues/30401
tags: [callbacks, autodiff]
backgroundTag: not-differentiable
