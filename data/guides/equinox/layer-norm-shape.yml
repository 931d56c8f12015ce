id: "1fc5a72322cc"
repo: patrick-kidger/equinox
slug: layer-norm-shape
writtenBy: model
errorMessage: "`LayerNorm(shape)(x)` must satisfy the invariant `shape == x.shape`Received `shape={self.shape} and `x.shape={x.shape}`. You might need to replace `layer_norm(x)` with `jax.vmap(layer_norm)(x)`.\n\nIf this is a new error for you, it might be because this became stricter in Equinox v0.11.0. Previously all that was required is that `x.shape` ended with `shape`. However, this turned out to be a frequent source of bugs, so we made the check stricter!"
errorClass: ValueError
compare: shapes
symptoms:
  - Equinox layer normalization fails on a batch or a sequence
  - eqx LayerNorm does not normalize the last axis as PyTorch does
  - normalizing every token at once fails in Equinox
documentation: >-
  Unlike PyTorch's, this `LayerNorm` does not run over leading axes. Its input must have exactly the shape
  given to the constructor.
triggerScenarios: '`LayerNorm(width)` applied to `(sequence, width)` in a transformer block.'
solutions:
  - cause: The input has extra leading axes.
    fix: >-
      Call `jax.vmap(self.norm)(x)`, once for each extra axis. Do not enlarge `shape` to fit: that
      would normalise all tokens together.
    sign: The input's shape ends with the layer's.
    when: {shapes: '(*s) (_, ..., *s)'}
    only: {shapes: '(*s) (_, ..., *s)'}
    example: |
      import equinox as eqx
      import jax
      import jax.numpy as jnp

      norm = eqx.nn.LayerNorm(2)
      tokens = jnp.array([[1.0, 3.0], [10.0, 30.0]])

      # before
      norm(tokens)

      # after
      assert jnp.allclose(jax.vmap(norm)(tokens), jnp.array([-1.0, 1.0]), atol=1e-3)
  - cause: The layer was built for another size than the input's last axis has.
    fix: >-
      Build it with the width of what it receives, which is the output size of the layer before it.
      If the features are on the first axis, as after a convolution, map over the other axes with
      `jax.vmap(norm, in_axes=1, out_axes=1)`, once for each.
    example: |
      import equinox as eqx
      import jax.numpy as jnp

      hidden = jnp.array([1.0, 3.0])

      # before
      out = eqx.nn.LayerNorm(4)(hidden)

      # after
      out = eqx.nn.LayerNorm(2)(hidden)
      assert jnp.allclose(out, jnp.array([-1.0, 1.0]), atol=1e-3)
tags: [layers]
backgroundTag: shape-mismatch
