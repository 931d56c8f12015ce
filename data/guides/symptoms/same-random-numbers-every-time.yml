id: same-random-numbers-every-time
repo: jax-ml/jax
slug: same-random-numbers-every-time
writtenBy: model
title: The random numbers are the same every time
symptoms:
  - jax.random.normal returns the same value on every call
  - noise is identical in each iteration of a loop or scan
  - np.random inside jit always gives the same number
  - PRNGKey produces repeated samples
  - data is shuffled in the same order each epoch
  - sampler or agent always picks the same action
  - rng does not advance after jax.random.split
  - NumPy randomness becomes constant under jit
  - augmentation or sampled noise never varies
  - reusing a key gives identical draws
  - generated images or text are the same on each call
documentation: >-
  A `jax.random` function has no hidden state: the same key always gives the same numbers, and using a key
  does not change it. New numbers take a new key, from `jax.random.split` or `jax.random.fold_in`.
diagnostic:
  text: >-
    Print the key right where you draw, as here, and run a few steps. Equal lines mean that the key does not
    advance. If the keys differ and the numbers do not, look for `numpy.random` or `random` in traced code.
  setup: |
    import jax

    key = jax.random.key(0)
  code: |
    @jax.jit
    def step(key):
        jax.debug.print("key {}", jax.random.key_data(key), ordered=True)
        return jax.random.normal(key)

    for _ in range(3):
        step(key)
    jax.effects_barrier()
solutions:
  - cause: >-
      Every draw uses one key, or a key made from the same seed.
    sign: >-
      The printed keys are equal, and no `split` in the loop assigns to `key`.
    fix: >-
      Write `key, subkey = jax.random.split(key)` before each draw, and draw with `subkey`. Make the first key
      once, outside the loop. The run as a whole still repeats for the same seed.
    example: |
      import jax

      key, draws = jax.random.key(0), []

      # before
      for _ in range(3):
          draws.append(float(jax.random.normal(key)))
      assert len(set(draws)) == 3, f"the draws are {draws}"

      # after
      for _ in range(3):
          key, subkey = jax.random.split(key)
          draws.append(float(jax.random.normal(subkey)))
      assert len(set(draws)) == 3, f"the draws are {draws}"
  - cause: >-
      A function or a `scan` body splits the key but does not hand the new one on.
    sign: >-
      There is a `split`, yet each iteration prints the same key.
    fix: >-
      Return the new key, in the carry for `lax.scan`, and use it in the next step. You can instead scan over
      `jax.random.split(key, n)`, or use `jax.random.fold_in(key, i)` in a `fori_loop`.
    example: |
      import jax

      def run(body):
          return jax.lax.scan(body, jax.random.key(0), length=3)[1].tolist()

      # before
      def body(key, _):
          new_key, subkey = jax.random.split(key)
          return key, jax.random.normal(subkey)

      draws = run(body)
      assert len(set(draws)) == 3, f"the draws are {draws}"

      # after
      def body(key, _):
          new_key, subkey = jax.random.split(key)
          return new_key, jax.random.normal(subkey)

      draws = run(body)
      assert len(set(draws)) == 3, f"the draws are {draws}"
  - cause: >-
      A jitted function calls `numpy.random` or Python's `random`, whose result becomes a constant during
      tracing.
    sign: >-
      The numbers vary without `jit` and repeat with it.
    fix: >-
      Draw with `jax.random`, from a key that is an argument and is new on each call. To keep NumPy's
      generator, draw outside the function and pass the array in.
    example: |
      import jax
      import numpy as np

      # before
      add_noise = jax.jit(lambda x: x + np.random.normal())
      draws = [float(add_noise(0.0)) for _ in range(3)]
      assert len(set(draws)) == 3, f"the draws are {draws}"

      # after
      add_noise = jax.jit(lambda x, key: x + jax.random.normal(key))
      draws = [float(add_noise(0.0, key)) for key in jax.random.split(jax.random.key(0), 3)]
      assert len(set(draws)) == 3, f"the draws are {draws}"
  - cause: >-
      An `nnx.Rngs` is passed to `jax.jit`, so its counter advances only on a copy.
    sign: >-
      The `count` of its stream is the same after the call.
    fix: >-
      Compile the function with `nnx.jit`, which writes the counter back. With `jax.jit`, call `rngs()`
      outside and pass the key that it gives.
    example: |
      import jax
      from flax import nnx

      rngs = nnx.Rngs(0)

      def draw(rngs):
          return jax.random.normal(rngs())

      # before
      sample = jax.jit(draw)
      draws = [float(sample(rngs)) for _ in range(3)]
      assert len(set(draws)) == 3, f"the draws are {draws}"

      # after
      sample = nnx.jit(draw)
      draws = [float(sample(rngs)) for _ in range(3)]
      assert len(set(draws)) == 3, f"the draws are {draws}"
references:
  - https://github.com/jax-ml/jax/issues/2009
  - https://github.com/jax-ml/jax/issues/192
tags: [random, jit]
backgroundTag: repeated-randomness
