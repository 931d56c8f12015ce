id: "4ebc595342ec"
repo: jax-ml/jax
slug: float-or-int-of-a-tracer
writtenBy: model
errorMessage: "Abstract tracer value encountered where concrete value is expected: {tracer}\nThe problem arose with the `{fname}` function. {origin}"
wordings:
  - "The problem arose with the `{fname}` function. If trying to convert the data type of a value, try using `x.astype({name})` or `jnp.array(x, {name})` instead."
  - "Abstract value passed to `int`, which requires a concrete value."
  - "Abstract value passed to `float`, which requires a concrete value."
errorClass: ConcretizationTypeError
symptoms:
  - casting to a Python number inside jit fails
  - float(loss) in the train step crashes
  - math.sqrt or math.log fails under grad or jit
documentation: >-
  `float()`, `int()` and `complex()` must return a Python number, and a traced array has no number to
  give. `float()` also fails under plain `jax.grad`, because a Python float cannot carry a derivative.
  The call may be hidden: the functions of Python's `math` module convert their argument to a float
  first.
triggerScenarios: >-
  A cast such as `int(x)` or `float(loss)` inside a transformed function. `math.exp`, `math.sqrt` or a
  similar function applied to a traced value. A library written for Python numbers that converts its
  input.
solutions:
  - cause: >-
      `int()` or `float()` is applied to a traced value.
    fix: >-
      Remove the call and keep the array, with `x.astype(int)` or `x.astype(float)` if the dtype must
      change. If the caller needs a Python number, convert the result outside the traced function. If
      the integer is a size or a count for `range`, name the argument that it comes from in
      `static_argnames`.
    sign: The failing line has the `int(` or `float(` that the message names.
    when:
      - {text: '`int` function', source: int(, unless: {text: became a tracer due to JAX operations}}
      - text: '`float` function'
        source: float(
        unless:
          - {text: became a tracer due to JAX operations}
          - {source: [float(loss, return float(, ': float(', append(float(, math.]}
    example: |
      import jax
      import jax.numpy as jnp

      table = jnp.array([10.0, 20.0, 30.0])

      # before
      @jax.jit
      def lookup(time):
          return table[int(time / 0.5)]

      lookup(1.2)

      # after
      @jax.jit
      def lookup(time):
          return table[(time / 0.5).astype(int)]

      assert lookup(1.2) == 30.0
  - cause: >-
      `float()` turns a loss or a metric into a Python number inside the step.
    fix: >-
      Drop the `float()` there. Return the array, and convert it outside the transformation, which
      waits for the device. Under `jax.grad`, return metrics as a second output with `has_aux=True`.
    sign: The number is returned, logged or stored.
    when:
      text: '`float` function'
      source: [float(loss, return float(, ': float(', append(float(]
      unless: [{source: math.}, {text: became a tracer due to JAX operations}]
    example: |
      import jax
      import jax.numpy as jnp

      w = jnp.array([1.0, 3.0])

      # before
      def loss(w):
          return float(jnp.mean(w**2))

      jax.value_and_grad(loss)(w)

      # after
      def loss(w):
          return jnp.mean(w**2)

      value, grad = jax.value_and_grad(loss)(w)
      assert float(value) == 5.0 and grad.tolist() == [1.0, 3.0]
  - cause: A function of Python's `math` module got a traced value.
    fix: Use the one from `jax.numpy`, such as `jnp.exp`, `jnp.sqrt` or `jnp.cos`.
    sign: The failing line calls `math.something`, and has no `float(` of its own.
    when: {text: '`float` function', source: math., unless: {text: became a tracer}}
    example: |
      import math

      import jax
      import jax.numpy as jnp

      # before
      jax.jit(lambda step: 0.5 * (1 + math.cos(math.pi * step / 100)))(50)

      # after
      rate = jax.jit(lambda step: 0.5 * (1 + jnp.cos(jnp.pi * step / 100)))(50)
      assert jnp.isclose(rate, 0.5)
  - cause: A size is computed from shapes with `jax.numpy` and then passed to `int()`.
    fix: >-
      Use `math.ceil`, `math.prod` or `math.sqrt` on the shape. Their results are ordinary numbers while
      tracing.
    sign: The message says that the value "became a tracer due to JAX operations".
    when: {text: became a tracer due to JAX operations}
    example: |
      import math

      import jax
      import jax.numpy as jnp

      x = jnp.arange(5)

      # before
      jax.jit(lambda x: x[: int(jnp.ceil(len(x) / 2))])(x)

      # after
      assert jax.jit(lambda x: x[: math.ceil(len(x) / 2)])(x).tolist() == [0, 1, 2]
  - cause: A traced number is assigned to an element of a NumPy array.
    fix: >-
      Make the array with `jax.numpy`, and update it with `out = out.at[i].set(value)`.
    sign: NumPy goes on to report "setting an array element with a sequence".
    when:
      paste: setting an array element with a sequence
      unless: {text: became a tracer due to JAX operations}
    only: {source: ['[', np.]}
tags: [jit, tracing]
backgroundTag: concrete-value-required
