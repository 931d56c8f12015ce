id: "caab6285b732"
repo: jax-ml/jax
slug: attention-argument-ndim
writtenBy: model
errorMessage: "{name} ndim should be {len(shape)}, but got {t.ndim}"
errorClass: ValueError
documentation: >-
  An argument of `jax.nn.dot_product_attention` has too many axes. Queries, keys and values are
  `(batch, length, heads, head size)`, and a mask or bias is `(batch, heads, queries, keys)`. JAX adds
  missing leading axes, but takes no more than four.
triggerScenarios: >-
  A causal mask made from embeddings. A mask that was given its heads axis twice. Inputs with two
  batch axes.
solutions:
  - cause: The mask has an axis too many, often because it was made from embeddings and not from tokens.
    fix: >-
      Build it from the `(batch, length)` token ids, as in `make_causal_mask(tokens)`. Flax's mask
      functions add the heads axis themselves, so do not add another with `[:, None]`.
    sign: The message names `mask`.
    when: {value: name, holds: mask}
    only: {value: name, holds: mask}
    example: |
      import jax
      import jax.numpy as jnp
      from flax import nnx

      tokens, embedded = jnp.array([[1, 2]]), jnp.array([[[1.0, 0.0], [0.0, 1.0]]])
      x = embedded[:, :, None]

      # before
      y = jax.nn.dot_product_attention(x, x, x, mask=nnx.make_causal_mask(embedded, dtype=bool))

      # after
      y = jax.nn.dot_product_attention(x, x, x, mask=nnx.make_causal_mask(tokens, dtype=bool))
      assert y[0, 0, 0].tolist() == [1.0, 0.0]
  - cause: The argument has an extra axis, such as a second batch axis.
    fix: Map over a further batch axis with `jax.vmap`, or remove a stray axis of size 1 with `squeeze`.
tags: [nn]
backgroundTag: wrong-rank
