id: "5fd0e6c5184d"
repo: jax-ml/jax
slug: holomorphic-needs-complex-outputs
writtenBy: model
errorMessage: "{name} with holomorphic=True requires outputs with complex dtype, but got {dtype}."
wordings:
  - "jacfwd with holomorphic=True requires outputs with complex dtype, but got {name}."
errorClass: TypeError
documentation: >-
  You promised a complex-differentiable function, but it returned a real dtype. A real-valued
  function of a complex variable is holomorphic only if it is constant, so the flag does not apply
  to it.
triggerScenarios: >-
  `holomorphic=True` set merely because the parameters are complex, on a loss that ends in `abs`,
  `real` or a norm.
solutions:
  - fix: >-
      Remove `holomorphic=True`: `jax.grad` handles a real loss of complex inputs without it. For
      gradient descent, step against the complex conjugate of the result. If you want the complex
      derivative of an inner function, differentiate that function before the step that makes it real.
exampleFix: |
  import jax
  import jax.numpy as jnp

  def loss(z):
      return jnp.abs(z) ** 2

  # before
  jax.grad(loss, holomorphic=True)(3.0 + 4.0j)

  # after
  assert jnp.allclose(jax.grad(loss)(3.0 + 4.0j).conj(), 6.0 + 8.0j)
tags: [autodiff, dtypes]
backgroundTag: dtype-mismatch
