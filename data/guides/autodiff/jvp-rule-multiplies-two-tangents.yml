id: jvp-rule-multiplies-two-tangents
repo: jax-ml/jax
slug: jvp-rule-multiplies-two-tangents
writtenBy: model
errorMessage: "(ValAccum({left}), ValAccum({right}))"
errorClass: AssertionError
documentation: >-
  Reverse mode met a product in which both factors depend on the tangents, and it can transpose only
  linear steps. Up to JAX 0.9 this is an `AssertionError` without a message. The first of the two
  tracebacks shows the line with the product.
solutions:
  - cause: >-
      A `jax.custom_jvp` rule uses its tangent twice in one product.
    fix: >-
      Compute the derivative from the primals alone, and multiply by the tangent once. Forward mode
      accepts the faulty rule without an error, so check any results that came from `jax.jvp` or
      `jax.jacfwd`.
    example: |
      import jax
      import jax.numpy as jnp

      @jax.custom_jvp
      def root(x):
          return jnp.sqrt(x)

      # before
      root.defjvps(lambda dx, out, x: (0.5 * dx / out) * dx)
      jax.grad(root)(4.0)

      # after
      root.defjvps(lambda dx, out, x: 0.5 * dx / out)
      assert jax.grad(root)(4.0) == 0.25
references:
  - https://github.com/jax-ml/jax/issues/4802
tags: [autodiff]
backgroundTag: custom-derivative-contract
