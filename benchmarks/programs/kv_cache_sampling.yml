program: |
  import jax
  import jax.numpy as jnp
  import numpy as np
  from jax import lax

  VOCAB, DIM, MAX_LEN = 14, 6, 10
  rng = np.random.default_rng(0)
  embed = jnp.asarray(rng.normal(size=(VOCAB, DIM)))
  wq, wk, wv = jnp.asarray(rng.normal(size=(3, DIM, DIM)) / np.sqrt(DIM))


  def init_cache():
      return {name: jnp.zeros((MAX_LEN, DIM), dtype=jnp.float32) for name in ("k", "v")}


  def decode(cache, token, pos):
      x = embed[token]
      new_k = (x @ wk)[None, :]
      new_v = (x @ wv)[None, :]
      keys = lax.dynamic_update_slice(cache["k"], new_k, (pos, 0))
      values = lax.dynamic_update_slice(cache["v"], new_v, (pos, 0))
      scores = keys @ (x @ wq) / np.sqrt(DIM)
      scores = jnp.where(jnp.arange(MAX_LEN) <= pos, scores, -jnp.inf)
      hidden = x + jax.nn.softmax(scores) @ values
      return {"k": keys, "v": values}, embed @ hidden


  def sample_step(cache, token, pos, key, top_k):
      cache, logits = decode(cache, token, pos)
      best, candidates = lax.top_k(logits, top_k)
      choice = jax.random.categorical(key, best / 2.0)
      return cache, candidates[choice]


  step = jax.jit(sample_step, static_argnames="top_k", donate_argnums=0)

  cache = init_cache()
  key = jax.random.key(1)
  tokens = [jnp.int32(5)]
  for pos in range(MAX_LEN):
      step_key = jax.random.fold_in(key, pos)
      cache, token = step(cache, tokens[-1], pos, step_key, top_k=4)
      tokens.append(token)

  sequence = jnp.stack(tokens)
  assert sequence.shape == (MAX_LEN + 1,)
  assert np.allclose(cache["k"], embed[sequence[:-1]] @ wk, atol=1e-5)
mistakes:
  - mistake: "The cache is bfloat16 while the new entries are float32."
    right: "dtype=jnp.float32"
    wrong: "dtype=jnp.bfloat16"
    fix: ["astype", "same dtype"]
  - mistake: "The new key has one axis fewer than the cache."
    right: "(x @ wk)[None, :]"
    wrong: "x @ wk"
    fix: ["[None", "same rank", "expand_dims", "same number of"]
  - mistake: "Only the start of the first axis is given."
    right: "new_v, (pos, 0))"
    wrong: "new_v, (pos,))"
    fix: ["one start", "each dimension", "per dimension", "dynamic_update_slice_in_dim"]
  - mistake: "The filled part of the cache is sliced with a traced position."
    right: "jnp.where(jnp.arange(MAX_LEN) <= pos, scores, -jnp.inf)"
    wrong: "scores[: pos + 1]\n    values = values[: pos + 1]"
    fix: ["mask", "where", "dynamic_slice"]
  - mistake: "The embedding table stays a NumPy array and is indexed by a traced token."
    right: "jnp.asarray(rng.normal(size=(VOCAB, DIM)))"
    wrong: "rng.normal(size=(VOCAB, DIM))"
    fix: ["jnp.asarray", "jnp.array"]
  - mistake: "k of top_k is traced."
    right: "static_argnames=\"top_k\", "
    wrong: ""
    fix: ["static_argnames", "static_argnums"]
  - mistake: "The donated cache is used again, as the returned one is dropped."
    right: "cache, token = step("
    wrong: "_, token = step("
    fix: ["donate", "returned", "rebind"]
  - mistake: "The key and logits of categorical are swapped."
    right: "categorical(key, best / 2.0)"
    wrong: "categorical(best / 2.0, key)"
    fix: ["first argument", "key first", "order", "swap"]
  - mistake: "The token is converted with int() inside the jitted step."
    right: "return cache, candidates[choice]"
    wrong: "return cache, int(candidates[choice])"
    fix: ["astype", "outside", "remove"]
  - mistake: "The scalar tokens are concatenated instead of stacked."
    right: "jnp.stack(tokens)"
    wrong: "jnp.concatenate(tokens)"
    fix: ["stack", "jnp.array", "atleast_1d"]
