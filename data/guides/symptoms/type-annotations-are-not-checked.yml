id: type-annotations-are-not-checked
repo: patrick-kidger/jaxtyping
slug: type-annotations-are-not-checked
writtenBy: model
title: Shape and dtype annotations are not checked
symptoms:
  - jaxtyping does not raise an error for a wrong shape
  - Float[Array, "batch dim"] accepts any array
  - beartype lets mismatched axis sizes through
  - install_import_hook does nothing
  - runtime type checking silently passes
  - shape hints on local variables are ignored
  - wrong dtype slips past the type hints
  - typeguard does not compare dimensions between arguments
  - jaxtyped decorator seems inactive
  - array shape contracts are not enforced
  - named axes are never validated
documentation: >-
  A jaxtyping annotation does nothing until a runtime type checker reads it. Comparing a named axis between
  arrays also takes `jaxtyped`, which remembers the sizes for the length of one call.
diagnostic:
  text: >-
    Call your function with a wrong dtype, and then with two sizes for one axis name. If both calls are
    accepted, no checker is active. If only the second is accepted, there is a checker but no `jaxtyped`.
  setup: |
    import jax.numpy as jnp
    import jaxtyping
    from beartype import beartype
    from jaxtyping import Array, Float

    @beartype
    def f(x: Float[Array, "n"], y: Float[Array, "n"]):
        return x + y
  code: |
    print("checks disabled:", jaxtyping.config.jaxtyping_disable)
    for name, y in {"wrong dtype": jnp.ones(3, int), "wrong size": jnp.ones(1)}.items():
        try:
            f(jnp.ones(3), y)
            print(name, "accepted")
        except Exception as error:
            print(name, "rejected by", type(error).__name__)
solutions:
  - cause: >-
      The function has annotations and no checker, or only `@beartype`, which looks at each array alone.
    sign: >-
      The wrong size is accepted, and with no checker so is the wrong dtype.
    fix: >-
      Decorate the function with `@jaxtyped(typechecker=beartype)`. Put it below `@jax.jit`, where it runs
      during tracing and costs nothing in compiled calls.
    example: |
      import jax.numpy as jnp
      from beartype import beartype
      from jaxtyping import Array, Float, TypeCheckError, jaxtyped

      def outcome(f):
          try:
              return f(jnp.ones(3), jnp.ones(1)).tolist()
          except TypeCheckError:
              return "rejected"

      # before
      @beartype
      def add(x: Float[Array, "n"], y: Float[Array, "n"]):
          return x + y

      assert outcome(add) == "rejected", f"sizes 3 and 1 gave {outcome(add)}"

      # after
      @jaxtyped(typechecker=beartype)
      def add(x: Float[Array, "n"], y: Float[Array, "n"]):
          return x + y

      assert outcome(add) == "rejected", f"sizes 3 and 1 gave {outcome(add)}"
  - cause: >-
      The module was already imported when `install_import_hook` ran, so the hook never saw it.
    sign: >-
      Both calls are accepted, and the module is in `sys.modules` before the hook's line.
    fix: >-
      Make the first import of the module inside `with install_import_hook("module", "beartype.beartype"):`. The
      hook cannot check the script that installs it, so use the decorator there.
    example: |
      import sys
      from pathlib import Path

      import jax.numpy as jnp
      from jaxtyping import TypeCheckError, install_import_hook

      Path("layers.py").write_text("""
      from jaxtyping import Array, Float
      def total(x: Float[Array, "n"]):
          return x.sum()
      """)
      sys.path.insert(0, ".")

      def outcome(f):
          try:
              return f(jnp.ones((2, 3)))
          except TypeCheckError:
              return "rejected"

      # before
      import layers
      with install_import_hook("layers", "beartype.beartype"):
          from layers import total
      assert outcome(total) == "rejected", f"a matrix gave {outcome(total)}"

      # after
      with install_import_hook("layers", "beartype.beartype"):
          from layers import total
      assert outcome(total) == "rejected", f"a matrix gave {outcome(total)}"
  - cause: >-
      The annotation is on a local variable, and `jaxtyped` checks only arguments and return values.
    sign: >-
      Wrong arguments are rejected, but a wrong intermediate shape is not.
    fix: >-
      Write `assert isinstance(value, Float[Array, "n"])` in the body of the `jaxtyped` function. It uses the
      axis sizes of that call. `python -O` removes such assertions.
    example: |
      import jax.numpy as jnp
      from beartype import beartype
      from jaxtyping import Array, Float, jaxtyped

      def outcome(f):
          try:
              return f(jnp.ones((3, 1)), jnp.zeros(3))
          except AssertionError:
              return "rejected"

      # before
      @jaxtyped(typechecker=beartype)
      def loss(prediction: Float[Array, "n 1"], y: Float[Array, "n"]):
          residual: Float[Array, "n"] = prediction - y
          return residual.sum()

      assert outcome(loss) == "rejected", f"a 3 by 3 residual gave {outcome(loss)}"

      # after
      @jaxtyped(typechecker=beartype)
      def loss(prediction: Float[Array, "n 1"], y: Float[Array, "n"]):
          residual = prediction - y
          assert isinstance(residual, Float[Array, "n"])
          return residual.sum()

      assert outcome(loss) == "rejected", f"a 3 by 3 residual gave {outcome(loss)}"
  - cause: >-
      `JAXTYPING_DISABLE=1` is left in the environment, or the code has switched the checks off.
    sign: >-
      The first line prints `True`.
    fix: >-
      Unset `JAXTYPING_DISABLE`, or call `jaxtyping.config.update("jaxtyping_disable", False)`. A function that
      is already compiled is checked only when it is traced again.
    example: |
      import jax.numpy as jnp
      import jaxtyping
      from beartype import beartype

      @jaxtyping.jaxtyped(typechecker=beartype)
      def total(x: jaxtyping.Float[jaxtyping.Array, "n"]):
          return x.sum()

      def outcome():
          try:
              return total(jnp.ones((2, 3)))
          except jaxtyping.TypeCheckError:
              return "rejected"

      # before
      jaxtyping.config.update("jaxtyping_disable", True)
      assert outcome() == "rejected", f"a matrix gave {outcome()}"

      # after
      jaxtyping.config.update("jaxtyping_disable", False)
      assert outcome() == "rejected", f"a matrix gave {outcome()}"
references:
  - https://github.com/patrick-kidger/jaxtyping/issues/153
tags: [type-checking]
backgroundTag: setting-ignored
