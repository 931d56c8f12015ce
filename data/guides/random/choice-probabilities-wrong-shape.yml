id: "d1009c002871"
repo: jax-ml/jax
slug: choice-probabilities-wrong-shape
writtenBy: model
errorMessage: "p must be None or a 1D vector with the same size as a.shape[axis]. p has shape {p_shape} and a.shape[axis] is {n_inputs}."
wordings:
  - "p must be None or match the shape of a"
errorClass: ValueError
documentation: >-
  `jax.random.choice` samples from a single distribution, so `p` is a flat vector with one weight
  for each candidate. The message gives the shape of your weights and the number of candidates.
triggerScenarios: >-
  `p` is a batch of distributions from a model, possibly a batch of one. The candidates were
  filtered and the weights were not. The weights are a column of shape `(n, 1)`.
solutions:
  - fix: >-
      For one draw from each row of probabilities, use `jax.random.categorical(key, jnp.log(p))`,
      which returns indices. For a single distribution, flatten the weights with `p.ravel()` and
      select them with the same indices as the candidates.
exampleFix: |
  import jax
  import jax.numpy as jnp

  key = jax.random.key(0)
  probs = jnp.array([[0.0, 1.0, 0.0], [0.0, 0.0, 1.0]])

  # before
  actions = jax.random.choice(key, 3, p=probs)

  # after
  actions = jax.random.categorical(key, jnp.log(probs))
  assert actions.tolist() == [1, 2]
tags: [random]
backgroundTag: shape-mismatch
