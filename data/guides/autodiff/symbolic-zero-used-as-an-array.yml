id: symbolic-zero-used-as-an-array
repo: jax-ml/jax
slug: symbolic-zero-used-as-an-array
writtenBy: model
errorMessage: "unsupported operand type(s) for {op}: {left} and 'SymbolicZero'"
wordings:
  - "unsupported operand type(s) for {op}: 'SymbolicZero' and {right}"
  - "unsupported operand type(s) for {op}: '{module}ArrayImpl' and 'SymbolicZero'"
  - "unsupported operand type(s) for {op}: 'SymbolicZero' and '{module}ArrayImpl'"
  - "unsupported operand type(s) for {op}: '{kind}Tracer' and 'SymbolicZero'"
  - "unsupported operand type(s) for {op}: 'SymbolicZero' and '{kind}Tracer'"
  - "{name} requires ndarray or scalar arguments, got <class 'jax._src.ad_util.SymbolicZero'> at position {position}."
  - "Error interpreting argument to {primitive} as a JAX value. The problematic value is of type <class 'jax._src.ad_util.SymbolicZero'> and was passed to {primitive_again} at position {i}."
errorClass: TypeError
documentation: >-
  With `symbolic_zeros=True`, a custom derivative rule receives a `SymbolicZero` in place of each
  tangent or cotangent that is known to be zero. It has a shape and a dtype, but supports no arithmetic.
solutions:
  - cause: >-
      The rule was registered with `symbolic_zeros=True` and does not test for them.
    fix: >-
      Remove `symbolic_zeros=True`, and JAX passes real zeros. To keep the option, skip every term whose
      tangent is an instance of `jax.custom_derivatives.SymbolicZero`. A `custom_vjp` forward function
      then gets plain arrays again, so drop its `.value`.
    example: |
      import jax
      import jax.numpy as jnp

      @jax.custom_jvp
      def times(x, y):
          return x * y

      def rule(primals, tangents):
          (x, y), (dx, dy) = primals, tangents
          return x * y, dx * y + x * dy

      def loss(x):
          return times(x, jnp.array([2.0, 3.0])).sum()

      # before
      times.defjvp(rule, symbolic_zeros=True)
      jax.grad(loss)(jnp.ones(2))

      # after
      times.defjvp(rule)
      assert jax.grad(loss)(jnp.ones(2)).tolist() == [2.0, 3.0]
tags: [autodiff]
backgroundTag: custom-derivative-contract
