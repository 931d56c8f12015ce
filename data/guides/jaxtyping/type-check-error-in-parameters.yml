id: "42c908d02848"
repo: patrick-kidger/jaxtyping
slug: type-check-error-in-parameters
writtenBy: model
errorMessage: "Type-check error whilst checking the parameters of {module_name}.{qualname}.{argmsg}\n----------------------\nCalled with parameters: {pformat(x)}\nParameter annotations: {param_hints}."
errorClass: TypeCheckError
common: 39
symptoms:
  - argument does not match its shape annotation
  - jaxtyped function rejects a NumPy array
  - beartype or typeguard complains about an array argument
  - argument annotated as float fails the check under jit
documentation: >-
  An argument does not match its jaxtyping annotation in array type, dtype or shape. The message
  names the parameter and prints its value in short, so `f32[8,3]` is a float32 array of that shape.
  An axis name must have one size across all arguments; the sizes so far are listed at the end.
triggerScenarios: >-
  A batch passed to a function annotated for one example, a NumPy array where `Array` is asked for, or
  integers for `Float`.
solutions:
  - cause: The shape or dtype differs from the annotation.
    fix: >-
      Compare "Actual value" with "Expected type", and suspect the argument first: it may be
      transposed, swapped, or disagree with an earlier one on a named axis. For an extra batch axis,
      call through `jax.vmap`; annotate `"*batch n"` only if the body works along the last axis.
      `Float` rejects Python numbers, so pass `jnp.asarray(x)`.
    sign: The actual value is a JAX array or a number.
    example: |
      import jax
      import jax.numpy as jnp
      from beartype import beartype
      from jaxtyping import Array, Float, jaxtyped

      @jaxtyped(typechecker=beartype)
      def norm(x: Float[Array, "n"]):
          return jnp.linalg.norm(x)

      batch = jnp.array([[3.0, 4.0], [0.0, 1.0]])

      # before
      norm(batch)

      # after
      assert jax.vmap(norm)(batch).tolist() == [5.0, 1.0]
  - cause: A NumPy array was passed where the annotation asks for a JAX array.
    fix: >-
      Convert it with `jnp.asarray`, or annotate `Float[ArrayLike, "n"]` to accept both kinds. The
      conversion rounds float64 to float32 unless `jax_enable_x64` is on.
    sign: The actual value ends with `(numpy)`.
    when:
      text: ["(numpy) Expected type: <class 'Float[Array",
        "(numpy) Expected type: <class 'Float[jax*", "(numpy) Expected type: <class 'Int[Array",
        "(numpy) Expected type: <class 'Int[jax*"]
    only: {text: (numpy)}
    example: |
      import jax.numpy as jnp
      import numpy as np
      from beartype import beartype
      from jaxtyping import Array, Float, jaxtyped

      @jaxtyped(typechecker=beartype)
      def norm(x: Float[Array, "n"]):
          return jnp.linalg.norm(x)

      # before
      norm(np.array([3.0, 4.0]))

      # after
      assert norm(jnp.asarray(np.array([3.0, 4.0]))) == 5.0
  - cause: A parameter annotated as a Python number receives an array, as it does under `jax.jit`.
    fix: >-
      Annotate it `Int[ArrayLike, ""]` or `Float[ArrayLike, ""]`, which accept both. If it has to
      stay a Python value, list it in `static_argnames`.
    sign: A scalar such as `weak_i32[]` meets the expected type `int`, `float` or `bool`.
    when:
      text: ["[] Expected type: <class 'int'>", "[] Expected type: <class 'float'>",
        "[] Expected type: <class 'bool'>"]
    only:
      text: ["Expected type: <class 'int'>", "Expected type: <class 'float'>",
        "Expected type: <class 'bool'>"]
    example: |
      import jax
      from beartype import beartype
      from jaxtyping import ArrayLike, Float, jaxtyped

      # before
      @jax.jit
      @jaxtyped(typechecker=beartype)
      def halve(rate: float):
          return rate / 2

      halve(1.0)

      # after
      @jax.jit
      @jaxtyped(typechecker=beartype)
      def halve(rate: Float[ArrayLike, ""]):
          return rate / 2

      assert halve(1.0) == 0.5
  - cause: An integer array is passed where floats are annotated, or the reverse.
    fix: >-
      Check that the arguments are in the right order, then create the array with the annotated
      dtype. Integer measurements convert with `x.astype(float)`; labels and indices should stay
      integers, under `Int`. Converting floats to integers drops their fractions.
    sign: >-
      "Actual value" and "Expected type" differ in the kind of dtype.
    when:
      - text: ['Actual value: i32[', 'Actual value: u8[', 'Actual value: weak_i32[']
        paste: "Expected type: <class 'Float["
        unless:
          text: ["(numpy) Expected type: <class 'Float[Array",
            "(numpy) Expected type: <class 'Float[jax*",
            "(numpy) Expected type: <class 'Int[Array", "(numpy) Expected type: <class 'Int[jax*"]
      - text: 'Actual value: f32['
        paste: "Expected type: <class 'Int["
        unless:
          text: ["(numpy) Expected type: <class 'Float[Array",
            "(numpy) Expected type: <class 'Float[jax*",
            "(numpy) Expected type: <class 'Int[Array", "(numpy) Expected type: <class 'Int[jax*"]
    only:
      - text: ['Actual value: i32[', 'Actual value: u8[', 'Actual value: weak_i32[']
        paste: "Expected type: <class 'Float["
      - {text: 'Actual value: f32[', paste: "Expected type: <class 'Int["}
    example: |
      import jax.numpy as jnp
      from beartype import beartype
      from jaxtyping import Array, Float, jaxtyped

      @jaxtyped(typechecker=beartype)
      def norm(x: Float[Array, "n"]):
          return jnp.linalg.norm(x)

      # before
      length = norm(jnp.array([3, 4]))

      # after
      length = norm(jnp.array([3.0, 4.0]))
      assert length == 5
  - cause: >-
      The annotation is `optax.OptState` or another `ArrayTree`, which beartype 0.20 and later cannot resolve.
    fix: >-
      Install beartype 0.19.0, which openpi pins, or change that annotation to `jaxtyping.PyTree`. The
      optimiser state itself is fine.
    sign: The expected type mentions `ArrayTree`, or the parameter is the `opt_state` of openpi's `TrainState`.
    when: [{text: "ForwardRef('ArrayTree')", paste: unimportable}, {text: "parameter 'opt_state'", paste: [openpi, ArrayTree]}]
    only: {paste: [ArrayTree, opt_state]}
    needs: openpi with a newer beartype than it pins
references:
  - https://github.com/ZZongzheng0918/TA-VLA/issues/6
tags: [type-checking]
backgroundTag: runtime-type-check
