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
  - >-
    Keep the value an array: write `x.astype(int)` or `x.astype(float)` for the cast, and the
    `jax.numpy` function for the `math` one, such as `jnp.exp`.
  - >-
    If you want a Python number for logging, return the array and call `float()` on it outside the
    transformation. That waits for the device to finish.
  - >-
    If the integer is used as a size, `astype` only moves the failure. Compute it from `x.shape` with
    Python arithmetic, or make its source a static argument.
exampleFix: |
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
tags: [jit, tracing]
backgroundTag: concrete-value-required
