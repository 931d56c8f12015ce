id: "49fc0be23d7e"
repo: jax-ml/jax
slug: boolean-mask-must-be-concrete
writtenBy: model
errorMessage: "Array boolean indices must be concrete; got {tracer}"
wordings:
  - "Array boolean indices must be concrete."
errorClass: NonConcreteBooleanIndexError
symptoms: [boolean indexing in jit, dynamic shape, filter an array]
documentation: >-
  `x[mask]` has as many elements as the mask has true entries, so with a traced mask its shape is
  unknown. The message shows the mask's type, such as `bool[4]`. Updates like `x.at[mask].set(v)` fail
  too, although their result has a fixed shape, because the mask is first turned into a list of indices.
triggerScenarios: >-
  Filtering or updating by a condition on traced data under `jax.jit`, `jax.vmap` or `jax.lax.scan`. A
  constant mask built with `jax.numpy` inside the function is traced as well.
commonSituations: >-
  Leaving padding tokens or missing observations out of a loss.
solutions:
  - cause: Elements are picked with `x[mask]`, often to leave padding out of a loss.
    fix: >-
      Keep the full array and give the mask to the reduction: `jnp.mean(x, where=mask)`. `jnp.max`
      and `jnp.min` also need `initial` then. A mask over rows needs `mask[:, None]`. If the masked
      entries are NaN, as missing observations are, replace them with `jnp.where(mask, y, 0)` before
      computing the loss: otherwise the loss is right and its gradient is NaN.
    sign: The selection goes into a sum, a mean or a loss.
    example: |
      import jax
      import jax.numpy as jnp

      losses = jnp.array([2.0, 4.0, 9.0])
      tokens = jnp.array([5, 8, 0])

      # before
      @jax.jit
      def mean_loss(losses, tokens):
          return jnp.mean(losses[tokens != 0])

      mean_loss(losses, tokens)

      # after
      @jax.jit
      def mean_loss(losses, tokens):
          return jnp.mean(losses, where=tokens != 0)

      assert mean_loss(losses, tokens) == 3.0
  - cause: Elements are overwritten with `x.at[mask]`.
    fix: >-
      Write `jnp.where(mask, value, x)` for `.set(value)`, and `jnp.where(mask, x + value, x)` for
      `.add(value)`. The value must be a scalar or have a shape that broadcasts to `x`. A mask that
      picks rows needs `mask[:, None]`, or it is applied to the columns.
    sign: The failing line has `.at[mask]`.
    when: [{frames: jax/_src/ops/scatter.py}, {source: '.at[', unless: {function: rewriting_take}}]
    example: |
      import jax
      import jax.numpy as jnp

      scores = jnp.array([1.0, 5.0, 1.0])
      padding = jnp.array([False, True, False])

      # before
      jax.jit(lambda s, m: jax.nn.softmax(s.at[m].set(-jnp.inf)))(scores, padding)

      # after
      weights = jax.jit(lambda s, m: jax.nn.softmax(jnp.where(m, -jnp.inf, s)))(scores, padding)
      assert weights.tolist() == [0.5, 0.0, 0.5]
  - cause: The selected elements are needed as an array of their own.
    fix: >-
      Take a fixed number of indices with `jnp.nonzero(mask, size=k)` and keep `mask.sum()` to know
      how many are real: spare places repeat index 0, and matches beyond `k` are dropped. Or filter
      before the jitted call, which compiles it again for each new length.
    sign: The selection is returned, or passed to a layer.
    example: |
      import jax
      import jax.numpy as jnp

      x = jnp.array([3, -1, 4])

      # before
      jax.jit(lambda x: x[x > 0])(x)

      # after
      @jax.jit
      def positives(x):
          return x[jnp.nonzero(x > 0, size=len(x))], (x > 0).sum()

      values, count = positives(x)
      assert values[:count].tolist() == [3, 4]
  - cause: A constant mask is built with `jax.numpy` inside the function, which makes it a tracer.
    fix: Build it with NumPy, as in `np.tri(n, dtype=bool)`. Indexing by a concrete mask is allowed.
    sign: The mask depends only on shapes, like a triangle or a diagonal.
    when:
      source: ['[jnp.tril(', '[jnp.triu(', '[jnp.tri(', '[jnp.eye(', '[~jnp.eye(']
      unless: {source: '.at['}
    example: |
      import jax
      import jax.numpy as jnp
      import numpy as np

      x = jnp.array([[1, 2], [3, 4]])

      # before
      jax.jit(lambda x: x[~jnp.eye(2, dtype=bool)])(x)

      # after
      assert jax.jit(lambda x: x[~np.eye(2, dtype=bool)])(x).tolist() == [2, 3]
preventionTips:
  - >-
    Masked-out elements are still computed, and a NaN among them can reach the gradient. Replace them
    with a harmless value before the calculation.
tags: [jit, tracing, indexing]
backgroundTag: concrete-value-required
