id: runtime-check-never-fires
repo: jax-ml/jax
slug: runtime-check-never-fires
writtenBy: model
title: A runtime check never fires, although its condition is violated
symptoms:
  - checkify.check does not raise an exception
  - eqx.error_if is ignored under jit
  - pure_callback is never called
  - checkify misses a NaN or an out-of-bounds index
  - chex value assertion passes on bad data
  - assertion works eagerly but disappears when jitted
  - invalid input passes validation inside compiled code
  - guard or assert is optimized away
  - callback is dropped as dead code
  - bad values go through checkify unnoticed
  - chexify lets the failing call return
documentation: >-
  Compiled code cannot raise a Python exception directly, so a check becomes either a returned value or a
  callback. A returned error must be thrown by the caller, and the compiler removes a pure callback whose result
  is unused.
diagnostic:
  text: >-
    Run this on your jitted function `f` with an input that must fail. On a CPU or a GPU, a callback that was
    traced but not compiled has been removed as dead code. For a checkified function, print `err.get()` instead:
    a message means that the error was found but not thrown, and `None` that it was not looked for.
  setup: |
    import equinox as eqx
    import jax
    import jax.numpy as jnp

    @jax.jit
    def f(x):
        eqx.error_if(x, x < 0, "x is negative")
        return 2 * x

    bad = jnp.array(-1.0)
  code: |
    traced = jax.jit(f).trace(bad)
    print("callback traced:", "callback" in str(traced.jaxpr))
    compiled = traced.lower().compile().as_text()
    print("callback compiled:", "python_cpu_callback" in compiled or "python_gpu_callback" in compiled)
solutions:
  - cause: >-
      The result of `eqx.error_if` is dropped, so nothing depends on the check.
    sign: >-
      The callback is traced but not compiled.
    fix: >-
      Assign the result, as in `x = eqx.error_if(x, ...)`, and compute the output from that `x`. The check then
      runs in every call. Also make sure that `EQX_ON_ERROR` is not `off` or `nan`.
    example: |
      import equinox as eqx
      import jax.numpy as jnp

      def outcome(f):
          try:
              return float(f(jnp.array(-1.0)))
          except eqx.EquinoxRuntimeError:
              return "raised"

      # before
      @eqx.filter_jit
      def double(x):
          eqx.error_if(x, x < 0, "x is negative")
          return 2 * x

      assert outcome(double) == "raised", f"a negative input gave {outcome(double)}"

      # after
      @eqx.filter_jit
      def double(x):
          x = eqx.error_if(x, x < 0, "x is negative")
          return 2 * x

      assert outcome(double) == "raised", f"a negative input gave {outcome(double)}"
  - cause: >-
      A checkified function returns its error as the first result, and the caller discards it.
    sign: >-
      `err.get()` returns the message.
    fix: >-
      Call `err.throw()` outside `jax.jit` after each call. It waits for the computation to finish.
    example: |
      import jax
      from jax.experimental import checkify

      @jax.jit
      @checkify.checkify
      def double(x):
          checkify.check(x >= 0, "x is negative")
          return 2 * x

      def outcome(f):
          try:
              return float(f(-1.0))
          except checkify.JaxRuntimeError:
              return "raised"

      # before
      def run(x):
          _, y = double(x)
          return y

      assert outcome(run) == "raised", f"a negative input gave {outcome(run)}"

      # after
      def run(x):
          err, y = double(x)
          err.throw()
          return y

      assert outcome(run) == "raised", f"a negative input gave {outcome(run)}"
  - cause: >-
      By default `checkify.checkify` runs only your own `checkify.check` calls, and does not look for NaN or bad
      indices.
    sign: >-
      `err.get()` returns `None`.
    fix: >-
      Pass `errors=checkify.user_checks | checkify.index_checks | checkify.float_checks`. Keep `user_checks` in
      the set, or your own checks stop. Each automatic check adds operations to the program.
    example: |
      import jax.numpy as jnp
      from jax.experimental import checkify

      def pick(x, i):
          return x[i]

      # before
      err, y = checkify.checkify(pick)(jnp.arange(3.0), 7)
      assert "out-of-bounds" in str(err.get()), f"index 7 gave {y} and the error {err.get()}"

      # after
      errors = checkify.user_checks | checkify.index_checks | checkify.float_checks
      err, y = checkify.checkify(pick, errors=errors)(jnp.arange(3.0), 7)
      assert "out-of-bounds" in str(err.get()), f"index 7 gave {y} and the error {err.get()}"
  - cause: >-
      The check runs in a `jax.pure_callback` that is called only for its side effect.
    sign: >-
      The callback is missing from the compiled program, and a `print` inside it never appears.
    fix: >-
      Use `jax.debug.callback`, which is kept when it returns nothing. Call `jax.effects_barrier()` before
      reading what it recorded. `jax.experimental.io_callback` is kept too, but cannot be differentiated.
    example: |
      import jax
      import jax.numpy as jnp

      violations = []

      def check(x):
          if x < 0:
              violations.append(float(x))

      # before
      @jax.jit
      def double(x):
          jax.pure_callback(check, None, x)
          return 2 * x

      double(jnp.array(-1.0))
      jax.effects_barrier()
      assert violations == [-1.0], f"the recorded violations are {violations}"

      # after
      @jax.jit
      def double(x):
          jax.debug.callback(check, x)
          return 2 * x

      double(jnp.array(-1.0))
      jax.effects_barrier()
      assert violations == [-1.0], f"the recorded violations are {violations}"
  - cause: >-
      `chex.chexify` checks values in the background, so the call that fails returns normally.
    sign: >-
      The error comes from a later call or at exit, and a test with a single call passes.
    fix: >-
      Pass `async_check=False` to `chex.chexify`, which makes each call wait for its checks. To keep calls
      asynchronous, run `chex.block_until_chexify_assertions_complete()` at the end instead.
    example: |
      import chex
      import jax
      import jax.numpy as jnp

      @jax.jit
      def double(x):
          chex.assert_tree_all_finite(x)
          return 2 * x

      def outcome(f):
          try:
              return float(f(jnp.array(jnp.inf)))
          except AssertionError:
              return "raised"

      # before
      result = outcome(chex.chexify(double))
      assert result == "raised", f"an infinite input gave {result}"

      # after
      result = outcome(chex.chexify(double, async_check=False))
      assert result == "raised", f"an infinite input gave {result}"
tags: [debugging, jit]
backgroundTag: setting-ignored
