id: "90806c8e3186"
repo: jax-ml/jax
slug: jacfwd-needs-real-inputs
writtenBy: model
errorMessage: "jacfwd requires real-valued inputs (input dtype that is a sub-dtype of np.floating), but got {dtype}. For holomorphic differentiation, pass holomorphic=True. For differentiation of non-holomorphic functions involving complex inputs or integer inputs, use jax.jvp directly."
errorClass: TypeError
documentation: >-
  `jax.jacfwd` nudges each input element along one real direction. An integer or boolean cannot be
  nudged, and a complex number has two directions. `jax.hessian` calls `jax.jacfwd`, so it reports
  this too.
triggerScenarios: >-
  An evaluation point built from integer literals or `jnp.arange`. An index or counter among the
  differentiated leaves. Complex parameters.
solutions:
  - >-
    For an integer dtype, convert the point with `x.astype(float)`, and keep any index arrays in an
    argument that `argnums` does not select.
  - >-
    For complex inputs to a complex-differentiable function, pass `holomorphic=True`. JAX does not
    verify the claim.
  - >-
    For any other complex function, take the real and imaginary parts as two real arguments and use
    `argnums=(0, 1)`.
exampleFix: |
  import jax
  import jax.numpy as jnp

  point = jnp.arange(1, 3)

  # before
  jax.jacfwd(jnp.square)(point)

  # after
  assert jax.jacfwd(jnp.square)(point.astype(float)).tolist() == [[2.0, 0.0], [0.0, 4.0]]
tags: [autodiff, dtypes]
backgroundTag: not-differentiable
