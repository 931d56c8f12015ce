id: jax-is-slower-than-numpy
repo: jax-ml/jax
slug: jax-is-slower-than-numpy
writtenBy: model
title: JAX is slower than NumPy
symptoms:
  - replacing np with jnp made my code 100x slower
  - jax.numpy is slow on small arrays
  - indexing a jax array in a for loop is slow
  - at[].set is much slower than in-place assignment
  - no speedup over numpy or numba on CPU
  - boolean mask indexing is slow in jax
  - jax.random in a loop is slow
  - eager mode has a high overhead per operation
  - scalar math is sluggish in jnp
  - element-wise Python loop crawls after porting
  - growing an array with concatenate is very slow
documentation: >-
  Outside `jax.jit`, JAX dispatches each operation separately, at a fixed cost well above NumPy's, and compiles it
  once for each new shape. It gains on large arrays and on whole compiled functions. For a few operations on small
  arrays, NumPy can stay faster.
diagnostic:
  text: >-
    Run this on the slow function, with two different inputs. Compilations on the second input mean that shapes keep
    changing, and in that case the last line may raise. Otherwise it counts the operations that are dispatched one
    by one, which is 1 for a jitted function.
  setup: |
    import jax
    import jax.numpy as jnp

    def f(x):
        return sum(x[i] * x[i] for i in range(len(x)))

    first, second = jnp.ones(50), jnp.zeros(50)
  code: |
    f(first)
    compiled = []
    jax.monitoring.register_event_duration_secs_listener(
        lambda event, seconds, **_: "backend_compile" in event and compiled.append(seconds))
    f(second)
    print("compilations", len(compiled))
    print("operations", len(jax.make_jaxpr(f)(second).eqns))
solutions:
  - cause: >-
      The function is not jitted, so every small operation pays for its own dispatch and its own result array.
    sign: >-
      The number of operations is well above 1, whatever the input's size.
    fix: >-
      Apply `jax.jit` to the outermost function that you can. The first call compiles, and the function must not
      branch in Python on array values.
    example: |
      import jax
      import jax.numpy as jnp

      x = jnp.array([0.0, 1.0])

      def density(x):
          return jnp.exp(-0.5 * x**2) / jnp.sqrt(2 * jnp.pi)

      # before
      f = density
      dispatched = len(jax.make_jaxpr(lambda x: f(x))(x).eqns)
      assert jnp.isclose(f(x)[0], 0.398942) and dispatched == 1, f"{dispatched} operations are dispatched"

      # after
      f = jax.jit(density)
      dispatched = len(jax.make_jaxpr(lambda x: f(x))(x).eqns)
      assert jnp.isclose(f(x)[0], 0.398942) and dispatched == 1, f"{dispatched} operations are dispatched"
  - cause: >-
      A Python loop reads the array one element at a time, and each read is a JAX operation.
    sign: >-
      The number of operations grows with the length of the input.
    fix: >-
      Replace the loop with whole-array operations or `jax.vmap`, or with `jax.lax.scan` when each pass needs the
      one before. If the loop must stay in Python, convert once with `np.asarray` and loop over that.
    example: |
      import jax
      import jax.numpy as jnp

      x = jnp.arange(50.0)

      # before
      def path_length(x):
          return sum(abs(x[i + 1] - x[i]) for i in range(len(x) - 1))

      dispatched = len(jax.make_jaxpr(path_length)(x).eqns)
      assert path_length(x) == 49 and dispatched < 10, f"{dispatched} operations are dispatched"

      # after
      def path_length(x):
          return abs(x[1:] - x[:-1]).sum()

      dispatched = len(jax.make_jaxpr(path_length)(x).eqns)
      assert path_length(x) == 49 and dispatched < 10, f"{dispatched} operations are dispatched"
  - cause: >-
      `x.at[i].set(v)` outside `jax.jit` copies the whole array, where NumPy's assignment writes one element.
    sign: >-
      The loop has an `.at[...]` update, and each pass gets slower as the array gets larger.
    fix: >-
      Do the update in a function under `jax.jit(..., donate_argnums=0)`, which lets it reuse the buffer. The old
      array cannot be used afterwards. Updates inside one jitted `jax.lax.fori_loop` avoid the copies too.
    example: |
      import jax
      import jax.numpy as jnp

      def put(x, i):
          return x.at[i].set(1.0)

      def fill(put):
          x, copies = jnp.zeros(10_000), 0
          for i in range(5):
              address = x.unsafe_buffer_pointer()
              x = put(x, i)
              copies += x.unsafe_buffer_pointer() != address
          return x, copies

      # before
      x, copies = fill(put)
      assert x.sum() == 5 and copies == 0, f"the array was copied {copies} times"

      # after
      x, copies = fill(jax.jit(put, donate_argnums=0))
      assert x.sum() == 5 and copies == 0, f"the array was copied {copies} times"
  - cause: >-
      Boolean indexing or a growing array gives a new shape each time, and even un-jitted operations compile for
      each shape.
    sign: >-
      The second input causes compilations.
    fix: >-
      Keep shapes fixed, with `jnp.where` or the `where=` argument of a reduction in place of `x[mask]`. Collect
      results in a Python list and join them once, and leave work that truly changes shape to NumPy.
    example: |
      import jax
      import jax.numpy as jnp

      x = jnp.arange(8.0)
      compiled = []
      jax.monitoring.register_event_duration_secs_listener(
          lambda event, seconds, **_: "backend_compile" in event and compiled.append(seconds))

      def run(total_above):
          total_above(0.0)
          compiled.clear()
          return [total_above(limit).item() for limit in (4.0, 5.0)]

      # before
      totals = run(lambda limit: x[x > limit].sum())
      assert totals == [18, 13] and not compiled, f"{len(compiled)} compilations after the first call"

      # after
      totals = run(lambda limit: x.sum(where=x > limit))
      assert totals == [18, 13] and not compiled, f"{len(compiled)} compilations after the first call"
references:
  - https://github.com/jax-ml/jax/issues/427
  - https://github.com/jax-ml/jax/issues/16587
  - https://github.com/jax-ml/jax/issues/3595
tags: [performance, jit, cpu]
backgroundTag: slow-or-recompiling
