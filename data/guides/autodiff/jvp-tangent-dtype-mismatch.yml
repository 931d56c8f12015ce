id: "e41634757e2c"
repo: jax-ml/jax
slug: jvp-tangent-dtype-mismatch
writtenBy: model
errorMessage: "primal and tangent arguments to jax.jvp do not match; dtypes must be equal, or in case of int/bool primal dtype the tangent dtype must be float0.Got primal dtype {primal} and so expected tangent dtype {expected}, but got tangent dtype {tangent} instead."
errorClass: TypeError
documentation: >-
  `jax.jvp` does not promote dtypes: a floating-point input needs a tangent of exactly its own
  dtype. An integer or boolean input cannot vary and takes only the placeholder dtype `float0`. If
  the message expects `float0`, look at the input; otherwise look at the tangent.
triggerScenarios: >-
  A direction written with integer literals. An integer input such as labels or indices among the
  primals. Mixed precisions, or a real direction for a complex input.
solutions:
  - fix: >-
      Give both the same floating-point dtype, for example with `v.astype(x.dtype)`. Convert the input
      first if it is an integer by accident. Or close over integer inputs so that they are not among
      the primals. If an integer input has to stay, pass `np.zeros(x.shape, dtype=jax.dtypes.float0)`
      as its tangent.
exampleFix: |
  import jax
  import jax.numpy as jnp

  x = jnp.array([2.0, 3.0])
  v = jnp.array([1, 0])

  # before
  jax.jvp(jnp.prod, (x,), (v,))

  # after
  assert jax.jvp(jnp.prod, (x,), (v.astype(x.dtype),))[1] == 3.0
tags: [autodiff, dtypes]
backgroundTag: dtype-mismatch
