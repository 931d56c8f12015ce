id: "6a67fa9774a5"
repo: jax-ml/jax
slug: linear-transpose-cotangent-type
writtenBy: model
errorMessage: "cotangent type does not match function output, expected {out_avals} but got {out_cts}"
errorClass: TypeError
compare: shapes
documentation: >-
  The transpose from `jax.linear_transpose` runs your function's map backwards, so its argument must
  look like the function's output. The message gives that output's type and then the value that you
  passed.
triggerScenarios: >-
  The transpose of a non-square map is called with something shaped like the input. The argument has
  a different dtype from the output.
solutions:
  - fix: >-
      Pass a value with the output's shape and dtype. `jax.eval_shape(f, x)` reports both without
      computing anything. If the argument is a batch of such values, apply `jax.vmap` to the
      transposed function.
exampleFix: |
  import jax
  import jax.numpy as jnp

  a = jnp.arange(6.0).reshape(3, 2)
  transpose = jax.linear_transpose(lambda x: a @ x, jnp.zeros(2))

  # before
  transpose(jnp.ones(2))

  # after
  (result,) = transpose(jnp.ones(3))
  assert result.tolist() == [6.0, 9.0]
tags: [autodiff]
backgroundTag: shape-mismatch
