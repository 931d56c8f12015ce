id: undefined-primal-in-a-transpose-rule
repo: jax-ml/jax
slug: undefined-primal-in-a-transpose-rule
writtenBy: model
errorMessage: "'UndefinedPrimal' object has no attribute '{name}'"
wordings:
  - "unsupported operand type(s) for {op}: {left} and 'UndefinedPrimal'"
  - "unsupported operand type(s) for {op}: 'UndefinedPrimal' and {right}"
  - "unsupported operand type(s) for {op}: '{module}ArrayImpl' and 'UndefinedPrimal'"
  - "unsupported operand type(s) for {op}: 'UndefinedPrimal' and '{module}ArrayImpl'"
  - "unsupported operand type(s) for {op}: '{kind}Tracer' and 'UndefinedPrimal'"
  - "unsupported operand type(s) for {op}: 'UndefinedPrimal' and '{kind}Tracer'"
  - "{name} requires ndarray or scalar arguments, got <class 'jax._src.interpreters.ad.UndefinedPrimal'> at position {position}."
  - "Error interpreting argument to {primitive} as a JAX value. The problematic value is of type <class 'jax._src.interpreters.ad.UndefinedPrimal'> and was passed to {primitive_again} at position {i}."
documentation: >-
  A transpose rule is called with the cotangent and then the primitive's operands. The operands that it
  must return cotangents for have no value, and arrive as `UndefinedPrimal`.
solutions:
  - cause: >-
      A primitive's transpose rule reads an operand in which the primitive is linear.
    fix: >-
      Branch on `ad.is_undefined_primal(x)`: return a cotangent for such an operand, computed from the
      others, and `None` for each of the rest. Its shape and dtype are on `x.aval`. If two factors of a
      product are both undefined, the function that is being transposed is not linear.
    example: |
      import jax
      import jax.numpy as jnp
      from jax.extend.core import Primitive
      from jax.interpreters import ad

      times_p = Primitive("times")
      times_p.def_impl(lambda x, y: x * y)
      times_p.def_abstract_eval(lambda x, y: x)
      ad.defjvp(times_p, lambda dx, x, y: times_p.bind(dx, y), lambda dy, x, y: times_p.bind(x, dy))

      def loss(x):
          return times_p.bind(x, jnp.array([2.0, 3.0])).sum()

      # before
      ad.primitive_transposes[times_p] = lambda ct, x, y: (ct * y, ct * x)
      jax.grad(loss)(jnp.ones(2))

      # after
      def transpose(ct, x, y):
          ct = ad.instantiate_zeros(ct)
          return (ct * y, None) if ad.is_undefined_primal(x) else (None, ct * x)

      ad.primitive_transposes[times_p] = transpose
      assert jax.grad(loss)(jnp.ones(2)).tolist() == [2.0, 3.0]
references:
  - https://github.com/pasteurlabs/tesseract-jax/pull/228
tags: [autodiff]
backgroundTag: custom-derivative-contract
