id: results-changed-after-an-upgrade
repo: jax-ml/jax
slug: results-changed-after-an-upgrade
writtenBy: model
title: The results changed after I upgraded JAX
symptoms:
  - same seed gives different random numbers in the new version
  - golden or regression tests fail after updating jax and jaxlib
  - cannot reproduce an old experiment or tutorial output
  - jax.random values changed in 0.5.0
  - different initial weights after pip upgrade
  - linalg.solve returns an extra axis after the update
  - jnp.empty no longer gives zeros
  - numbers differ between two jax versions
  - PRNG stream is not the same as last year
  - model behaves differently in a newer environment
  - toeplitz has another shape now
documentation: >-
  A new JAX release can change the numbers drawn from a key, the compiler's rounding, and now and then a function's
  behaviour. The changelog lists the deliberate changes. Besides those below, `jnp.empty` may return uninitialized
  memory since 0.11.0, so use `jnp.zeros` where the code relies on zeros.
diagnostic:
  text: >-
    Run this in the old and the new environment, with your own function and a fixed input that is not random.
    Different draws point to the random number generator. Otherwise see whether the output's shape or its values
    changed.
  setup: |
    import jax
    import jax.numpy as jnp

    x = jnp.arange(3.0)

    def f(x):
        return 2.0 * x
  code: |
    print("partitionable:", jax.config.jax_threefry_partitionable)
    print("draws:", jax.random.uniform(jax.random.PRNGKey(0), (2,)))
    print("output:", f(x).shape, f(x).dtype, f(x).ravel()[:3])
solutions:
  - cause: >-
      The expected values come from before JAX 0.5.0, which turned on `jax_threefry_partitionable` and so changed the
      draws from a key.
    sign: >-
      The first line is `False` in the old environment and `True` in the new one.
    fix: >-
      Call `jax.config.update("jax_threefry_partitionable", False)` at startup to get the earlier stream, or record
      the expected values again. Single samplers change too, as `gamma` did in 0.4.14 and `randint` for 8-bit and
      16-bit types in 0.7.2. Save the arrays themselves when they must never change.
    example: |
      import jax
      import jax.numpy as jnp

      recorded = jnp.array([0.21629536, 0.8041241])  # with the earlier default

      # before
      draws = jax.random.uniform(jax.random.key(0), (2,))
      assert jnp.allclose(draws, recorded), f"the draws are {draws}, not {recorded}"

      # after
      jax.config.update("jax_threefry_partitionable", False)
      draws = jax.random.uniform(jax.random.key(0), (2,))
      assert jnp.allclose(draws, recorded), f"the draws are {draws}, not {recorded}"
  - cause: >-
      The code relied on how the old compiler simplified it, as with `log(exp(x))`, which JAX 0.10.2 reduces to `x` on
      a CPU and 0.12.1 does not.
    sign: >-
      The draws and shapes agree, but a jitted result has other digits or has become infinite.
    fix: >-
      Write the stable form yourself, for example by using `log_scale` directly instead of
      `jnp.log(jnp.exp(log_scale))`. If only the last digits moved, compare with a tolerance. To repeat a run bit for
      bit, pin `jax` and `jaxlib`.
    runOn: [0.12.1]
    example: |
      import jax
      import jax.numpy as jnp

      log_scale = jnp.array(100.0)

      # before
      penalty = jax.jit(lambda log_scale: 2 * jnp.log(jnp.exp(log_scale)))(log_scale)
      assert penalty == 200, f"the penalty is {penalty}, not 200"

      # after
      penalty = jax.jit(lambda log_scale: 2 * log_scale)(log_scale)
      assert penalty == 200, f"the penalty is {penalty}, not 200"
  - cause: >-
      `jnp.linalg.solve` is given a batch of vectors, which it reads as one matrix since JAX 0.5.0.
    sign: >-
      The output has gained an axis, in a call where the batch size equals the size of the system.
    fix: >-
      Write `jnp.linalg.solve(a, b[..., None]).squeeze(-1)`. `jax.vmap(jnp.linalg.solve)(a, b)` gives the same result.
    example: |
      import jax.numpy as jnp

      a = jnp.stack([jnp.eye(2), 2 * jnp.eye(2)])
      b = jnp.array([[1.0, 2.0], [6.0, 8.0]])

      # before
      x = jnp.linalg.solve(a, b)
      assert x.tolist() == [[1, 2], [3, 4]], f"the solutions are {x.tolist()}"

      # after
      x = jnp.linalg.solve(a, b[..., None]).squeeze(-1)
      assert x.tolist() == [[1, 2], [3, 4]], f"the solutions are {x.tolist()}"
  - cause: >-
      `jax.scipy.linalg.toeplitz` is given a column, which it treats as a batch since JAX 0.4.36.
    sign: >-
      The output has the shape `(N, 1, 1)` where it used to be `(N, N)`.
    fix: >-
      Flatten the input with `jnp.ravel`, as the function used to do itself.
    example: |
      import jax
      import jax.numpy as jnp

      column = jnp.array([[2], [1]])

      # before
      matrix = jax.scipy.linalg.toeplitz(column)
      assert matrix.tolist() == [[2, 1], [1, 2]], f"the matrix is {matrix.tolist()}"

      # after
      matrix = jax.scipy.linalg.toeplitz(jnp.ravel(column))
      assert matrix.tolist() == [[2, 1], [1, 2]], f"the matrix is {matrix.tolist()}"
references:
  - https://github.com/jax-ml/jax/blob/main/CHANGELOG.md
tags: [random, config, numerics]
backgroundTag: wrong-numbers
