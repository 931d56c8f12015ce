program: |
  from functools import partial

  import jax
  import jax.numpy as jnp
  import numpy as np

  B, T, D, HEADS = 2, 7, 12, 3
  rng = np.random.default_rng(0)
  params = {name: jnp.asarray(rng.normal(size=(D, D)) / np.sqrt(D)) for name in "qkvo"}
  embedding = jnp.asarray(rng.normal(size=(20, D)))
  tokens = jnp.array([[4, 9, 2, 7, 1, 3, 8], [5, 6, 11, 13, 0, 0, 0]])


  def split_heads(x, num_heads):
      batch, length, width = x.shape
      head_dim = width // num_heads
      return x.reshape(batch, length, num_heads, head_dim)


  def make_mask(tokens):
      length = tokens.shape[1]
      causal = jnp.tril(jnp.ones((length, length), dtype=bool))
      padding = tokens != 0
      return causal & padding[:, None, None, :]


  @partial(jax.jit, static_argnames="num_heads")
  def attention(params, x, mask, num_heads):
      q = split_heads(x @ params["q"], num_heads)
      k = split_heads(x @ params["k"], num_heads)
      v = split_heads(x @ params["v"], num_heads)
      scores = jnp.einsum("bqhd,bkhd->bhqk", q, k) / jnp.sqrt(q.shape[-1])
      scores = jnp.where(mask, scores, -1e9)
      weights = jax.nn.softmax(scores, axis=-1)
      context = jnp.einsum("bhqk,bkhd->bqhd", weights, v)
      merged = context.reshape(x.shape)
      return merged @ params["o"], weights


  x = embedding[tokens]
  mask = make_mask(tokens)
  out, weights = attention(params, x, mask, num_heads=HEADS)

  weights = np.asarray(weights)
  assert out.shape == (B, T, D)
  assert np.allclose(weights.sum(-1), 1.0, atol=1e-5)
  assert np.allclose(np.triu(weights, 1), 0.0)
  assert np.allclose(weights[1, :, :, 4:], 0.0)
  assert np.allclose(out[:, 0], x[:, 0] @ params["v"] @ params["o"], atol=1e-4)
mistakes:
  - mistake: "The head size is computed with true division and is a float."
    right: "width // num_heads"
    wrong: "width / num_heads"
    fix: ["//", "int("]
  - mistake: "The number of heads, which decides a shape, is not static."
    right: "@partial(jax.jit, static_argnames=\"num_heads\")"
    wrong: "@jax.jit"
    fix: ["static_argnames", "static_argnums"]
  - mistake: "The causal mask is float and is combined with &."
    right: "(length, length), dtype=bool)"
    wrong: "(length, length))"
    fix: ["bool", "logical_and"]
  - mistake: "The padding mask is not given axes for heads and queries."
    right: "padding[:, None, None, :]"
    wrong: "padding"
    fix: ["None", "expand_dims", "newaxis"]
  - mistake: "The masked scores are assigned in place."
    right: "scores = jnp.where(mask, scores, -1e9)"
    wrong: "scores[~mask] = -1e9"
    fix: ["where", ".at["]
  - mistake: "softmax is given dim=, as in PyTorch."
    right: "softmax(scores, axis=-1)"
    wrong: "softmax(scores, dim=-1)"
    fix: ["axis=", "axis"]
  - mistake: "The einsum reads the values as heads-first although they are length-first."
    right: "\"bhqk,bkhd->bqhd\""
    wrong: "\"bhqk,bhkd->bqhd\""
    fix: ["subscript", "label", "letter", "transpose"]
  - mistake: "The tokens are a nested Python list, used to index the embedding."
    right: "jnp.array([[4, 9, 2, 7, 1, 3, 8], [5, 6, 11, 13, 0, 0, 0]])"
    wrong: "[[4, 9, 2, 7, 1, 3, 8], [5, 6, 11, 13, 0, 0, 0]]"
    fix: ["jnp.array", "asarray"]
  - mistake: "view is used to reshape, as in PyTorch."
    right: "x.reshape(batch, length, num_heads, head_dim)"
    wrong: "x.view(batch, length, num_heads, head_dim)"
    fix: ["reshape", ".reshape("]
  - mistake: "The number of heads does not divide the model width."
    right: "HEADS = 2, 7, 12, 3"
    wrong: "HEADS = 2, 7, 12, 5"
    fix: ["divisible", "divide", "multiple", "number of elements"]
