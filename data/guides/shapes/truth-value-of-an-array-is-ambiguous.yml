id: "c86fd1ef1446"
repo: jax-ml/jax
slug: truth-value-of-an-array-is-ambiguous
writtenBy: model
errorMessage: "The truth value of an array with more than one element is ambiguous. Use a.any() or a.all()"
errorClass: ValueError
symptoms:
  - if statement on a whole vector fails even without jit
  - combining masks with and or or fails
  - chained comparison like 0 < x < 1 on an array fails
  - built-in max of two vectors fails
documentation: >-
  Python asked for one `True` or `False` from an array with several elements, and JAX will not guess
  whether you mean all of them or any. Comparing arrays gives an array of answers, so `if a == b`
  ends here too.
triggerScenarios: >-
  An `if`, `assert`, `and` or `or` on an array comparison. `if mask:` or `mask or default` to test
  for a missing argument. Comparing lists, dicts or dataclasses that contain arrays.
commonSituations: >-
  An array kept in a static field of a pytree or module, which `jax.jit` compares with `==` on a
  later call.
solutions:
  - cause: An `if`, `while` or `assert` tests an array with several elements.
    fix: >-
      For one answer, reduce with `.all()` or `.any()`, or compare with `jnp.allclose`. To choose
      for each element, use `jnp.where(condition, a, b)`. To test whether an optional array was
      given, write `is not None`.
    sign: The failing line is a condition.
    when:
      source: [if, elif, while, assert]
      whose: reader
      unless: {source: [and, or, < x <, <= x <=, <= x <, max(, min(, in]}
    example: |
      import jax.numpy as jnp

      residual = jnp.array([1e-5, 0.2])

      # before
      status = "converged" if residual < 1e-3 else "running"

      # after
      status = "converged" if (residual < 1e-3).all() else "running"
      assert status == "running"
  - cause: Conditions on arrays are joined with `and`, `or` or a chain such as `0 < x < 1`.
    fix: >-
      Use `&`, `|` and `~`, with parentheses around each comparison: `(x > 0) & (x < 1)`. In an `if`
      or `while`, also reduce the result with `.all()` or `.any()`. Replace `mask or default` with
      `default if mask is None else mask`.
    sign: The failing line has `and`, `or` or two comparisons in a row.
    when:
      source: [and, or, < x <, <= x <=, <= x <]
      whose: reader
      unless: {source: [= max(, = min(, return max(, return min(]}
    example: |
      import jax.numpy as jnp

      x = jnp.array([-1.0, 0.5, 2.0])

      # before
      inside = (x > 0) and (x < 1)

      # after
      inside = (x > 0) & (x < 1)
      assert inside.tolist() == [False, True, False]
  - cause: Python's built-in `max` or `min` was applied to an array.
    fix: >-
      Use `jnp.maximum(x, 0)` or `jnp.minimum` to compare each element, and `x.max()` for the
      largest of all.
    sign: The failing line calls `max` or `min` without `jnp.`.
    when: {source: [= max(, = min(, return max(, return min(]}
    only: {paste: [max, min]}
    example: |
      import jax.numpy as jnp

      x = jnp.array([-1.0, 2.0])

      # before
      y = max(x, 0)

      # after
      y = jnp.maximum(x, 0)
      assert y.tolist() == [0.0, 2.0]
  - cause: >-
      Lists, dicts or dataclasses that hold arrays are compared with `==` or searched with `in`.
    fix: >-
      Compare leaf by leaf: `jax.tree.all(jax.tree.map(jnp.array_equal, a, b))`. For a search, use
      `any(jnp.array_equal(x, item) for item in items)`.
    sign: The failing line compares containers, not arrays.
    example: |
      import jax
      import jax.numpy as jnp

      old, new = {"w": jnp.zeros(2)}, {"w": jnp.ones(2)}

      # before
      same = old == new

      # after
      same = jax.tree.all(jax.tree.map(jnp.array_equal, old, new))
      assert not same
  - cause: >-
      An array is kept in a static field of a pytree or module, and JAX compares static fields with
      `==`.
    fix: >-
      Make the array an ordinary field, without `static=True` or `pytree_node=False`. If it must be
      static, store it as a tuple.
    sign: >-
      The error comes from `jax.tree.map` or a later call of a jitted function, on a line with no
      condition.
  - cause: An Optax mask holds arrays, where it takes one bool for each leaf.
    fix: >-
      Build it from Python bools, as in `jax.tree.map(lambda p: p.ndim > 1, params)`. To mask single
      weights, multiply the updates by your arrays instead.
    sign: The error is raised where Optax reads a mask.
    when: {frames: optax, function: mask_pytree}
    only: {frames: optax}
    example: |
      import jax.numpy as jnp
      import optax

      params = {"w": jnp.ones(2)}

      # before
      tx = optax.masked(optax.scale(2.0), {"w": jnp.ones(2, bool)})
      state = tx.init(params)

      # after
      tx = optax.masked(optax.scale(2.0), {"w": True})
      assert tx.update(params, tx.init(params))[0]["w"].tolist() == [2.0, 2.0]
tags: [numpy]
backgroundTag: wrong-rank
