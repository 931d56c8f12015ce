id: list-or-counter-changes-once-in-scan
repo: jax-ml/jax
slug: list-or-counter-changes-once-in-scan
writtenBy: model
title: A list or a counter changes only once inside scan or fori_loop
symptoms:
  - append in a lax.scan body gives a list of length 1
  - loop body seems to run a single iteration
  - counter stays at 1 after while_loop
  - history list contains a tracer instead of values
  - next(iterator) returns the same batch in every iteration
  - global or nonlocal step count does not increase under jit
  - side effects happen only once in a compiled loop
  - collected losses have a single entry
  - generator is not advanced inside the loop body
  - logging to a dict or list misses the later steps
  - self.count += 1 is lost
documentation: >-
  `lax.scan`, `lax.fori_loop` and `lax.while_loop` trace their body and repeat the traced operations, not the
  Python code. Appending to a list, raising a Python counter and advancing an iterator all happen during
  tracing alone.
diagnostic:
  text: >-
    Wrap your loop in a function that returns the Python state, and run it both ways. `jax.disable_jit()`
    turns the loop into a Python loop, so use few steps. Different answers mean that the body relies on a side
    effect.
  setup: |
    import jax
    import jax.numpy as jnp

    def run():
        history = []

        def body(total, x):
            history.append(total + x)
            return total + x, None

        jax.lax.scan(body, 0.0, jnp.arange(4.0))
        return len(history)
  code: |
    print("traced loop", run())
    with jax.disable_jit():
        print("Python loop", run())
solutions:
  - cause: >-
      The body appends each step's value to a Python list.
    sign: >-
      The list holds a tracer, not one number for each step.
    fix: >-
      Return the value as the second output of the `lax.scan` body, and `scan` stacks it along a new first
      axis. With `fori_loop` or `while_loop`, carry an array of the full length and write to it with
      `.at[i].set`.
    example: |
      import jax
      import jax.numpy as jnp

      xs = jnp.arange(4.0)

      # before
      history = []

      def body(total, x):
          history.append(total + x)
          return total + x, None

      total, _ = jax.lax.scan(body, 0.0, xs)
      assert len(history) == 4 and history[-1] == 6, f"the history is {history}"

      # after
      def body(total, x):
          return total + x, total + x

      total, history = jax.lax.scan(body, 0.0, xs)
      assert len(history) == 4 and history[-1] == 6, f"the history is {history}"
  - cause: >-
      The body counts with a global, a `nonlocal` or an attribute.
    sign: >-
      The count equals the number of traces, whatever the number of iterations.
    fix: >-
      Put the counter in the carry and return it increased. It is then a traced integer, so branch on it with
      `jnp.where` or `lax.cond`.
    example: |
      import jax

      # before
      count = 0

      def halve(x):
          global count
          count += 1
          return x / 2

      x = jax.lax.while_loop(lambda x: x > 1, halve, 16.0)
      assert count == 4, f"the count of halvings is {count}, not 4"

      # after
      def halve(carry):
          x, count = carry
          return x / 2, count + 1

      x, count = jax.lax.while_loop(lambda carry: carry[0] > 1, halve, (16.0, 0))
      assert count == 4, f"the count of halvings is {count}, not 4"
  - cause: >-
      The body takes its data from a Python iterator with `next`.
    sign: >-
      Every iteration works on the first batch.
    fix: >-
      Stack the batches and pass them as the `xs` argument of `lax.scan`. They must have one shape and fit in
      memory together. For a larger data set, loop in Python around a jitted step.
    example: |
      import jax
      import jax.numpy as jnp

      batches = iter([jnp.array(1.0), jnp.array(2.0), jnp.array(3.0)])

      # before
      total, _ = jax.lax.scan(lambda total, _: (total + next(batches), None), 0.0, length=3)
      assert total == 6, f"1 + 2 + 3 gave {total}"

      # after
      total, _ = jax.lax.scan(lambda total, x: (total + x, None), 0.0, jnp.stack(list(batches)))
      assert total == 6, f"1 + 2 + 3 gave {total}"
tags: [control-flow, jit]
backgroundTag: state-not-updated
