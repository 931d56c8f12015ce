id: zero-tangent-in-a-jvp-rule
repo: jax-ml/jax
slug: zero-tangent-in-a-jvp-rule
writtenBy: model
errorMessage: "'Zero' object has no attribute '{name}'"
wordings:
  - "unsupported operand type(s) for {op}: {left} and 'Zero'"
  - "unsupported operand type(s) for {op}: 'Zero' and {right}"
  - "unsupported operand type(s) for {op}: '{module}ArrayImpl' and 'Zero'"
  - "unsupported operand type(s) for {op}: 'Zero' and '{module}ArrayImpl'"
  - "unsupported operand type(s) for {op}: '{kind}Tracer' and 'Zero'"
  - "unsupported operand type(s) for {op}: 'Zero' and '{kind}Tracer'"
  - "{name} requires ndarray or scalar arguments, got <class 'jax._src.ad_util.Zero'> at position {position}."
  - "Error interpreting argument to {primitive} as a JAX value. The problematic value is of type <class 'jax._src.ad_util.Zero'> and was passed to {primitive_again} at position {i}."
shared: true
documentation: >-
  A rule in `ad.primitive_jvps` gets an `ad.Zero` as the tangent of each operand that is not being
  differentiated. That is a marker with no values in it, so arithmetic on it fails.
solutions:
  - cause: >-
      A primitive's JVP rule computes with every tangent, although some operands are constants.
    fix: >-
      Start the rule with `tangents = [ad.instantiate_zeros(t) for t in tangents]`, which turns the
      markers into arrays of zeros. To save that work, leave out each term for which `type(t) is
      ad.Zero`. If the rule is a library's, look for a release of it made for your JAX.
    only: {unless: {paste: [sympy, sympy2jax]}}
    example: |
      import jax
      import jax.numpy as jnp
      from jax.extend.core import Primitive
      from jax.interpreters import ad

      times_p = Primitive("times")
      times_p.def_impl(lambda x, y: x * y)
      times_p.def_abstract_eval(lambda x, y: x)

      def product_rule(primals, tangents):
          (x, y), (dx, dy) = primals, tangents
          return times_p.bind(x, y), dx * y + x * dy

      def loss(x):
          return times_p.bind(x, jnp.array([2.0, 3.0])).sum()

      # before
      ad.primitive_jvps[times_p] = product_rule
      jax.grad(loss)(jnp.ones(2))

      # after
      def rule(primals, tangents):
          return product_rule(primals, [ad.instantiate_zeros(t) for t in tangents])

      ad.primitive_jvps[times_p] = rule
      assert jax.grad(loss)(jnp.ones(2)).tolist() == [2.0, 3.0]
references:
  - https://github.com/jax-ml/jax/issues/1670
tags: [autodiff]
backgroundTag: custom-derivative-contract
