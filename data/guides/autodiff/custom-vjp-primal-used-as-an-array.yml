id: custom-vjp-primal-used-as-an-array
repo: jax-ml/jax
slug: custom-vjp-primal-used-as-an-array
writtenBy: model
errorMessage: "unsupported operand type(s) for {op}: {left} and 'CustomVJPPrimal'"
wordings:
  - "unsupported operand type(s) for {op}: 'CustomVJPPrimal' and {right}"
  - "unsupported operand type(s) for {op}: '{module}ArrayImpl' and 'CustomVJPPrimal'"
  - "unsupported operand type(s) for {op}: 'CustomVJPPrimal' and '{module}ArrayImpl'"
  - "unsupported operand type(s) for {op}: '{kind}Tracer' and 'CustomVJPPrimal'"
  - "unsupported operand type(s) for {op}: 'CustomVJPPrimal' and '{kind}Tracer'"
  - "'CustomVJPPrimal' object has no attribute '{name}'"
  - "{name} requires ndarray or scalar arguments, got <class 'jax._src.custom_derivatives.CustomVJPPrimal'> at position {position}."
  - "Error interpreting argument to {primitive} as a JAX value. The problematic value is of type <class 'jax._src.custom_derivatives.CustomVJPPrimal'> and was passed to {primitive_again} at position {i}."
documentation: >-
  `defvjp(..., symbolic_zeros=True)` changes what the forward function receives. Each array comes inside
  a `CustomVJPPrimal`, whose `perturbed` field says whether it is being differentiated.
solutions:
  - cause: >-
      The forward function of a `jax.custom_vjp` uses its wrapped arguments directly.
    fix: >-
      Read each array from `.value`, as in `x = x.value`. For a pytree argument, call
      `jax.custom_derivatives.custom_vjp_primal_tree_values`. Under this option the backward function
      may also be handed a `SymbolicZero` for an unused output.
    example: |
      import jax
      import jax.numpy as jnp

      @jax.custom_vjp
      def square(x):
          return x * x

      def backward(x, g):
          return (2 * x * g,)

      # before
      square.defvjp(lambda x: (x * x, x), backward, symbolic_zeros=True)
      jax.grad(square)(3.0)

      # after
      square.defvjp(lambda x: (x.value * x.value, x.value), backward, symbolic_zeros=True)
      assert jax.grad(square)(3.0) == 6.0
tags: [autodiff]
backgroundTag: custom-derivative-contract
