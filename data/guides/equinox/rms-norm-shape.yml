id: "8d4aca659b16"
repo: patrick-kidger/equinox
slug: rms-norm-shape
writtenBy: model
errorMessage: "`RMSNorm(shape)(x)` must satisfy the invariant `shape == x.shape`Received `shape={self.shape} and `x.shape={x.shape}`. You might need to replace `rms_norm(x)` with `jax.vmap(rms_norm)(x)`."
errorClass: ValueError
compare: shapes
documentation: >-
  `RMSNorm` takes the root mean square of its entire input, so it insists on the shape that it was built
  for.
triggerScenarios: A language model that passes all its tokens to `RMSNorm(width)` at once.
solutions:
  - cause: A sequence was passed where one vector belongs.
    fix: >-
      Map the layer over the tokens with `jax.vmap(self.norm)(x)`, so that each is scaled by its own size.
    example: |
      import equinox as eqx
      import jax
      import jax.numpy as jnp

      norm = eqx.nn.RMSNorm(2)
      tokens = jnp.array([[2.0, 2.0], [5.0, 5.0]])

      # before
      norm(tokens)

      # after
      assert jnp.allclose(jax.vmap(norm)(tokens), 1.0, atol=1e-3)
tags: [layers]
backgroundTag: shape-mismatch
