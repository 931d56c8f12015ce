id: jit-keeps-an-old-value
repo: jax-ml/jax
slug: jit-keeps-an-old-value
writtenBy: model
title: A jitted function keeps using the old value of a variable
symptoms:
  - changing a global has no effect after the first call
  - jit returns a stale or cached result
  - self.attribute was updated but the jitted method ignores it
  - result is right without jit and wrong with it
  - closure variable is frozen at its first value
  - config flag or hyperparameter change is ignored in a notebook
  - eval function always uses the initial params
  - edited helper function is not picked up after rerunning the cell
  - mutated object is ignored with static_argnums
  - epsilon or temperature is baked in at trace time
  - new weights in a global are not used
documentation: >-
  Whatever a jitted function reads from outside its arguments becomes a constant of the compiled program. JAX
  looks that program up by the function and its arguments, so it does not notice when a global, a closure or
  an attribute changes.
diagnostic:
  text: >-
    Run this after you change the value, with your function and its arguments. If the two results differ, the
    compiled program holds an old value. The last line lists the globals and closure variables that the
    function reads; if yours is not there, look at `self` and at the functions that it calls.
  setup: |
    import jax

    import inspect

    scale = 1.0
    f = jax.jit(lambda x: scale * x)
    args = (2.0,)
    f(*args)
    scale = 10.0
  code: |
    print("cached", f(*args))
    jax.clear_caches()
    print("traced again", f(*args))
    outside = inspect.getclosurevars(inspect.unwrap(f))
    print("read from outside", sorted({**outside.globals, **outside.nonlocals}))
solutions:
  - cause: >-
      The function reads a global or a closure variable that changes later.
    sign: >-
      The variable is in the list of names read from outside.
    fix: >-
      Pass the value as an argument. A new number, or a new array of the same shape and dtype, needs no new
      compilation. Put a flag that steers Python control flow in `static_argnames`, which compiles once for
      each value.
    example: |
      import jax

      scale = 1.0

      # before
      f = jax.jit(lambda x: scale * x)
      f(2.0)
      scale = 10.0
      y = f(2.0)
      assert y == 20.0, f"10 * 2 gave {y}"

      # after
      f = jax.jit(lambda x, scale: scale * x)
      f(2.0, scale)
      scale = 10.0
      y = f(2.0, scale)
      assert y == 20.0, f"10 * 2 gave {y}"
  - cause: >-
      A method marks `self` as static, and an attribute changes after the first call.
    sign: >-
      The method has `static_argnums=0`, and a new instance gives the right result.
    fix: >-
      Make the class a pytree with `jax.tree_util.register_dataclass` and drop `static_argnums=0`. Its fields
      then become traced arguments, so mark those that set a shape or steer an `if` with
      `field(metadata={"static": True})`. A `__hash__` built from the attributes is no cure, because a static
      argument must not be mutated.
    example: |
      from dataclasses import dataclass
      from functools import partial

      import jax

      # before
      @dataclass(eq=False)
      class Scaler:
          scale: float

          @partial(jax.jit, static_argnums=0)
          def apply(self, x):
              return self.scale * x

      scaler = Scaler(1.0)
      scaler.apply(2.0)
      scaler.scale = 10.0
      assert scaler.apply(2.0) == 20.0, f"10 * 2 gave {scaler.apply(2.0)}"

      # after
      @jax.tree_util.register_dataclass
      @dataclass(eq=False)
      class Scaler:
          scale: float

          @jax.jit
          def apply(self, x):
              return self.scale * x

      scaler = Scaler(1.0)
      scaler.apply(2.0)
      scaler.scale = 10.0
      assert scaler.apply(2.0) == 20.0, f"10 * 2 gave {scaler.apply(2.0)}"
  - cause: >-
      You redefined a function that the jitted one calls, as happens when one notebook cell is run again.
    sign: >-
      The edited function is among the names read from outside, and restarting Python helps.
    fix: >-
      Call `jax.clear_caches()` after the edit. Every jitted function then compiles again on its next call.
      Running the `def` of the jitted function again also works, but a second `jax.jit(f)` around the same `f`
      finds the old trace.
    example: |
      import jax

      def activation(x):
          return x

      @jax.jit
      def model(x):
          return activation(x)

      model(-1.0)

      def activation(x):
          return jax.nn.relu(x)

      # before
      y = model(-1.0)
      assert y == 0.0, f"relu(-1) gave {y}"

      # after
      jax.clear_caches()
      y = model(-1.0)
      assert y == 0.0, f"relu(-1) gave {y}"
references:
  - https://github.com/jax-ml/jax/issues/13992
tags: [jit, caching]
backgroundTag: state-not-updated
