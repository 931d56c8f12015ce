id: samples-are-correlated-or-layers-start-alike
repo: jax-ml/jax
slug: samples-are-correlated-or-layers-start-alike
writtenBy: model
title: Random samples are correlated, or layers start with the same weights
symptoms:
  - two random arrays are identical or perfectly correlated
  - every row gets the same noise under vmap
  - all ensemble members make the same prediction
  - parallel chains or environments follow the same trajectory
  - layers of the same shape have equal initial weights
  - Monte Carlo estimate is biased or has the wrong variance
  - different seeds give overlapping random streams
  - key reuse makes variables dependent
  - twin critics or heads are clones of each other
  - noise is not independent of the input
  - stacked scan layers are initialized identically
documentation: >-
  Draws from one key are not independent, even when they come from different distributions. A key that `vmap`
  does not map over, or a seed that several layers share, gives each of them the same random bits.
diagnostic:
  text: >-
    Run this on two large draws, rows or weight matrices that should be independent. A correlation far above
    the chance level points to a shared key. `jax.debug_key_reuse(True)` can then find a key from
    `jax.random.key` that is used twice, but not two keys made from one seed.
  setup: |
    import jax
    import jax.numpy as jnp

    key = jax.random.key(0)
    a, b = jax.random.normal(key, (1000,)), jax.random.uniform(key, (1000,))
  code: |
    print("identical", bool(jnp.array_equal(a, b)))
    print(f"correlation {jnp.corrcoef(a.ravel(), b.ravel())[0, 1]:.2f}")
    print(f"chance level about {a.size**-0.5:.2f}")
solutions:
  - cause: >-
      One key is used for several draws.
    sign: >-
      The draws are identical, or strongly correlated if their distributions differ.
    fix: >-
      Give each draw its own key from `jax.random.split(key, n)`, and do not use `key` itself again. Recompute
      any estimate that relied on the old samples.
    example: |
      import jax
      import jax.numpy as jnp

      key = jax.random.key(0)

      # before
      x = jax.random.uniform(key, (2000,))
      noise = jax.random.normal(key, (2000,))
      r = jnp.corrcoef(x, noise)[0, 1]
      assert abs(r) < 0.1, f"the noise has a correlation of {r:.2f} with the input"

      # after
      x_key, noise_key = jax.random.split(key, 2)
      x = jax.random.uniform(x_key, (2000,))
      noise = jax.random.normal(noise_key, (2000,))
      r = jnp.corrcoef(x, noise)[0, 1]
      assert abs(r) < 0.1, f"the noise has a correlation of {r:.2f} with the input"
  - cause: >-
      `vmap` gets a single key, through a closure or `in_axes=None`.
    sign: >-
      All the rows of the result have the same noise.
    fix: >-
      Map over `jax.random.split(key, batch_size)` along with the data. For an ensemble, map the function that
      initializes a member over such keys.
    example: |
      import jax
      import jax.numpy as jnp

      key, x = jax.random.key(0), jnp.zeros(3)

      def add_noise(key, x):
          return x + jax.random.normal(key)

      # before
      y = jax.vmap(add_noise, in_axes=(None, 0))(key, x)
      assert len(set(y.tolist())) == 3, f"the rows are {y}"

      # after
      y = jax.vmap(add_noise)(jax.random.split(key, len(x)), x)
      assert len(set(y.tolist())) == 3, f"the rows are {y}"
  - cause: >-
      Each layer or ensemble member is built with its own `nnx.Rngs(0)`, or with the same Equinox key.
    sign: >-
      Weights of the same shape are identical before training.
    fix: >-
      Create one `nnx.Rngs` and pass that object to every layer, since it gives a new key each time. In
      Equinox, split the key and give each layer one part.
    example: |
      from flax import nnx

      # before
      layers = [nnx.Linear(1, 1, rngs=nnx.Rngs(0)) for _ in range(3)]
      weights = [float(layer.kernel[0, 0]) for layer in layers]
      assert len(set(weights)) == 3, f"the layers start at {weights}"

      # after
      rngs = nnx.Rngs(0)
      layers = [nnx.Linear(1, 1, rngs=rngs) for _ in range(3)]
      weights = [float(layer.kernel[0, 0]) for layer in layers]
      assert len(set(weights)) == 3, f"the layers start at {weights}"
  - cause: >-
      Linen's `nn.vmap` or `nn.scan` has `split_rngs={"params": False}`.
    sign: >-
      The stacked parameters are equal along their first axis.
    fix: >-
      Set `split_rngs={"params": True}`. Add `"dropout": True` if the copies should have their own masks as
      well.
    example: |
      import flax.linen as nn
      import jax
      import jax.numpy as jnp

      def initial_weights(split_rngs):
          Ensemble = nn.vmap(nn.Dense, variable_axes={"params": 0}, split_rngs=split_rngs)
          variables = Ensemble(1).init(jax.random.key(0), jnp.ones((3, 1)))
          return variables["params"]["kernel"].ravel().tolist()

      # before
      weights = initial_weights({"params": False})
      assert len(set(weights)) == 3, f"the members start at {weights}"

      # after
      weights = initial_weights({"params": True})
      assert len(set(weights)) == 3, f"the members start at {weights}"
  - cause: >-
      Keys are made from a sum such as `seed + step`, so runs with nearby seeds share most of their keys.
    sign: >-
      One run's samples are another's, shifted by a step.
    fix: >-
      Derive them with `jax.random.fold_in(jax.random.key(seed), step)`. Fold in once more for each further
      index, such as the worker.
    example: |
      import jax

      def shared_draws(make_key):
          runs = [{float(jax.random.normal(make_key(seed, step))) for step in range(5)} for seed in (0, 1)]
          return len(runs[0] & runs[1])

      # before
      shared = shared_draws(lambda seed, step: jax.random.key(seed + step))
      assert shared == 0, f"two seeds share {shared} of 5 draws"

      # after
      shared = shared_draws(lambda seed, step: jax.random.fold_in(jax.random.key(seed), step))
      assert shared == 0, f"two seeds share {shared} of 5 draws"
references:
  - https://github.com/jax-ml/jax/issues/2009
  - https://github.com/jax-ml/jax/issues/192
tags: [random, vmap]
backgroundTag: repeated-randomness
