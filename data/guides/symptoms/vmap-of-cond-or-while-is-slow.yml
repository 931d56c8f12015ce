id: vmap-of-cond-or-while-is-slow
repo: jax-ml/jax
slug: vmap-of-cond-or-while-is-slow
writtenBy: model
title: vmap makes a function with cond or while_loop much slower
symptoms:
  - lax.cond runs both branches under vmap
  - lax.switch evaluates every branch when batched
  - vmap is slower than a for loop
  - batched solver is as slow as its worst case
  - debug print fires in the branch that is not taken
  - vectorized environments run reset on every step
  - expensive branch is computed for every element
  - cond becomes select after vectorizing
  - early exit saves no time in a batch
  - one slow example holds up all the others
  - conditional gives no speedup in batched RL
documentation: >-
  When the predicate differs across the batch, `jax.vmap` turns `jax.lax.cond` and `jax.lax.switch` into a select,
  which computes every branch for every row. A batched `jax.lax.while_loop` runs its body on all rows until the last
  one has finished.
diagnostic:
  text: >-
    Run this on the function for one row, with your own `in_axes` in the `jax.vmap`. A `cond` that disappears in the
    batched program has become a select. A `while` stays, so return its iteration count and compare the largest with
    the mean.
  setup: |
    import jax
    import jax.numpy as jnp

    def f(x):
        return jax.lax.cond(x > 0, jnp.sin, jnp.cos, x)

    xs = jnp.array([-1.0, 1.0])
  code: |
    single, batched = str(jax.make_jaxpr(f)(xs[0])), str(jax.make_jaxpr(jax.vmap(f))(xs))
    for name in ("cond", "while"):
        print(name, single.count(name + "["), "->", batched.count(name + "["))
solutions:
  - cause: >-
      The predicate depends on the row, so the expensive branch runs for all rows, however few need it.
    sign: >-
      There are fewer `cond`s after batching, and the predicate comes from the data.
    fix: >-
      Use `jax.lax.map` without `batch_size` in place of `jax.vmap`, which keeps a real branch for each row. Rows
      then run one after another, so on a GPU this pays only for a rare and costly branch. You can also group the
      rows by branch first, and vmap each group.
    example: |
      import jax
      import jax.numpy as jnp

      runs = []

      def expensive(x):
          jax.debug.callback(runs.append, x)  # counts the rows that reach this branch
          return x**2

      def f(x):
          return jax.lax.cond(x > 6, expensive, lambda x: x, x)

      xs = jnp.arange(8.0)

      # before
      ys = jax.vmap(f)(xs)
      jax.effects_barrier()
      assert ys.tolist() == [0, 1, 2, 3, 4, 5, 6, 49] and len(runs) == 1, f"{len(runs)} rows ran the branch, not 1"

      # after
      ys = jax.lax.map(f, xs)
      jax.effects_barrier()
      assert ys.tolist() == [0, 1, 2, 3, 4, 5, 6, 49] and len(runs) == 1, f"{len(runs)} rows ran the branch, not 1"
  - cause: >-
      The predicate is the same for all rows, but it is passed with a batch axis.
    sign: >-
      A `cond` disappears, although it tests a shared flag or step counter.
    fix: >-
      Pass the flag once, with `None` for it in `in_axes`. If it is part of a batched state, move it out of that
      state.
    example: |
      import jax
      import jax.numpy as jnp

      runs = []

      def expensive(x):
          jax.debug.callback(runs.append, x)  # counts the rows that reach this branch
          return x**2

      def f(x, refresh):
          return jax.lax.cond(refresh, expensive, lambda x: x, x)

      xs = jnp.arange(8.0)

      # before
      ys = jax.vmap(f)(xs, jnp.full(8, False))
      jax.effects_barrier()
      assert (ys == xs).all() and not runs, f"{len(runs)} rows ran a branch that is off"

      # after
      ys = jax.vmap(f, in_axes=(0, None))(xs, jnp.array(False))
      jax.effects_barrier()
      assert (ys == xs).all() and not runs, f"{len(runs)} rows ran a branch that is off"
  - cause: >-
      A few rows need many more iterations of a `while_loop` than the rest, and the whole batch keeps computing with
      them.
    sign: >-
      The largest iteration count is far above the mean.
    fix: >-
      Use `jax.lax.map` with a small `batch_size`, so that a slow row holds up only its own chunk. Smaller chunks
      have less parallelism. Sorting the rows by their expected cost puts the slow ones together.
    example: |
      import jax
      import jax.numpy as jnp

      runs = []

      def halve(x):
          jax.debug.callback(runs.append, x)  # counts the work, row by row
          return x / 2

      def shrink(x):
          return jax.lax.while_loop(lambda x: x > 1, halve, x)

      xs = jnp.array([2.0] * 7 + [2.0**20])

      # before
      ys = jax.vmap(shrink)(xs)
      jax.effects_barrier()
      assert (ys == 1).all() and len(runs) < 50, f"{len(runs)} halvings, where 27 are needed"

      # after
      ys = jax.lax.map(shrink, xs, batch_size=2)
      jax.effects_barrier()
      assert (ys == 1).all() and len(runs) < 50, f"{len(runs)} halvings, where 27 are needed"
references:
  - https://github.com/jax-ml/jax/issues/2947
  - https://github.com/jax-ml/jax/issues/490
tags: [vmap, control-flow, performance]
backgroundTag: slow-or-recompiling
