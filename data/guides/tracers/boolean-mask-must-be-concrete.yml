id: "49fc0be23d7e"
repo: jax-ml/jax
slug: boolean-mask-must-be-concrete
writtenBy: model
errorMessage: "Array boolean indices must be concrete; got {tracer}"
wordings:
  - "Array boolean indices must be concrete."
errorClass: NonConcreteBooleanIndexError
symptoms:
  - boolean indexing in jit
  - dynamic shape
  - filter an array
  - x[x > 0] fails inside jit
  - selecting elements by a condition fails under vmap
  - dropping padding tokens from the loss with a mask fails in jit
documentation: >-
  An array was indexed with a traced boolean mask, so the shape of the result is unknown. `x[mask]`
  has as many elements as the mask has true entries. The message shows the mask's type, such as
  `bool[4]`. Updates like `x.at[mask].set(v)` fail too, although their result has a fixed shape,
  because the mask is first turned into a list of indices.
triggerScenarios: >-
  Filtering or updating by a condition on traced data under `jax.jit`, `jax.vmap` or `jax.lax.scan`. A
  constant mask built with `jax.numpy` inside the function is traced as well.
commonSituations: >-
  Leaving padding tokens or missing observations out of a loss.
solutions:
  - cause: Elements are picked with `x[mask]` and then reduced, as when padding is left out of a loss.
    fix: >-
      Keep the full array and give the mask to the reduction: `jnp.mean(x, where=mask)`, or
      `jnp.sum(x, axis=0, where=mask[:, None])` for a mask over rows. `jnp.max` and `jnp.min` also
      need `initial`. If the masked entries are NaN, first replace them with `jnp.where(mask, y, 0)`,
      or the gradient is NaN.
    sign: The failing line has a sum, a mean or another reduction.
    when:
      source: [mean(, sum(, max(, min(, std(, var(, prod(]
      unless:
        - {frames: jax/_src/ops/scatter.py}
        - {source: '.at[', unless: {function: rewriting_take}}
        - {source: ['[jnp.tril(', '[jnp.triu(', '[jnp.tri(', '[jnp.eye(', '[~jnp.eye(']}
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
    only: [{frames: jax/_src/ops/scatter.py}, {source: '.at['}]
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
  - cause: >-
      `x[mask]` selects elements for later use, and their number depends on the data.
    fix: >-
      Keep the full array, and apply the mask where the selection is used: `jnp.mean(values,
      where=mask)` in a reduction, or `jnp.where(mask, values, 0)`. If you need the elements
      themselves, filter outside the traced function, or take `jnp.nonzero(mask, size=k)`, which pads
      with index 0 and drops matches beyond `k`.
    sign: The failing line selects with a mask, and does not reduce the result.
    when:
      source: '['
      unless:
        - {source: [mean(, sum(, max(, min(, std(, var(, prod(]}
        - {frames: jax/_src/ops/scatter.py}
        - {source: '.at[', unless: {function: rewriting_take}}
        - {source: ['[jnp.tril(', '[jnp.triu(', '[jnp.tri(', '[jnp.eye(', '[~jnp.eye(']}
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
  - cause: A PyMC model or PyTensor graph is indexed with a symbolic mask.
    fix: >-
      Write `pt.where(mask, x, 0)` for `x[mask]`, and divide by `mask.sum()` where you took a mean. A mask that depends only on
      the data can be a NumPy array instead.
    sign: The indexing is done by PyTensor's JAX backend.
    when: {frames: pytensor/link/jax}
    only: {paste: [pytensor, jax_funcified_fgraph]}
preventionTips:
  - >-
    Masked-out elements are still computed, and a NaN among them can reach the gradient. Replace them
    with a harmless value before the calculation.
tags: [jit, tracing, indexing]
backgroundTag: concrete-value-required
