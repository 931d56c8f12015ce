id: "e83ea9b40cb3"
repo: jax-ml/jax
slug: holomorphic-needs-complex-inputs
writtenBy: model
errorMessage: "{name} with holomorphic=True requires inputs with complex dtype, but got {dtype}."
wordings:
  - "jacfwd with holomorphic=True requires inputs with complex dtype, but got {name}."
errorClass: TypeError
documentation: >-
  `holomorphic=True` asks for the derivative with respect to a complex variable, and the result has
  the dtype of the input. With a real input the imaginary part of the derivative would be lost, so
  every differentiated leaf must be complex.
triggerScenarios: >-
  Adding `holomorphic=True` to get past an error about complex outputs while the parameters are
  still real. A parameter tree with both real and complex leaves.
solutions:
  - fix: >-
      Convert the input to complex, with `x + 0j` or `jnp.asarray(x, dtype=complex)`. If you are
      minimising a real loss, remove `holomorphic=True` and return `jnp.real` of the loss. To keep
      real inputs and a complex output, use `jax.jacfwd` without the flag.
exampleFix: |
  import jax
  import jax.numpy as jnp

  def phase(angle):
      return jnp.exp(1j * angle)

  # before
  jax.grad(phase, holomorphic=True)(0.0)

  # after
  assert jnp.allclose(jax.grad(phase, holomorphic=True)(0.0 + 0j), 1j)
tags: [autodiff, dtypes]
backgroundTag: dtype-mismatch
