id: unexpected-keyword-dim
repo: jax-ml/jax
slug: unexpected-keyword-dim
writtenBy: model
errorMessage: "{function}() got an unexpected keyword argument 'dim'"
wordings:
  - "{function}() got an unexpected keyword argument 'keepdim'"
errorClass: TypeError
shared: true
symptoms:
  - sum(dim=1) from PyTorch does not work in JAX
  - ported torch code fails on softmax or mean with dim
  - keepdim is not accepted
documentation: >-
  JAX names its arguments as NumPy does, and `dim` and `keepdim` are PyTorch's names. A leading
  underscore, as in `_sum()`, is JAX's own name for the array's method.
triggerScenarios: >-
  A call such as `x.sum(dim=1)`, `jax.nn.softmax(x, dim=-1)` or `jnp.mean(x, 1, keepdim=True)`.
solutions:
  - cause: The axis is passed as `dim`.
    fix: >-
      Write `axis=` for `dim=`, and `keepdims=` for `keepdim=`. Note that `x.max(axis=1)` returns
      only the values; get the positions from `x.argmax(axis=1)`.
    sign: The message ends in `'dim'`.
    when: {text: "argument 'dim'"}
    example: |
      import jax.numpy as jnp

      x = jnp.array([[1, 2], [3, 4]])

      # before
      totals = jnp.sum(x, dim=1)

      # after
      totals = jnp.sum(x, axis=1)
      assert totals.tolist() == [3, 7]
  - cause: The option is spelt `keepdim`.
    fix: Write `keepdims=True`, with an `s`.
    sign: The message ends in `'keepdim'`.
    when: {text: "argument 'keepdim'"}
    example: |
      import jax.numpy as jnp

      x = jnp.array([[1, 2], [3, 4]])

      # before
      totals = jnp.sum(x, axis=1, keepdim=True)

      # after
      totals = jnp.sum(x, axis=1, keepdims=True)
      assert totals.tolist() == [[3], [7]]
tags: [numpy]
backgroundTag: invalid-axis
