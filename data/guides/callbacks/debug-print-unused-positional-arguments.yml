id: "8ccf48cf5189"
repo: jax-ml/jax
slug: debug-print-unused-positional-arguments
writtenBy: model
errorMessage: "Unused positional arguments to `jax.debug.print`: {arguments}"
errorClass: ValueError
documentation: >-
  `jax.debug.print` takes a format string and fills its `{}` fields, unlike `print`, which writes
  out all its arguments. The values listed had no field to go into.
triggerScenarios: >-
  A `print("loss", loss)` was converted by changing only the function's name. The string uses `%s`
  or `%f`.
solutions:
  - fix: >-
      Put one `{}` in the string for each value: `jax.debug.print("loss {}", loss)`. For the behaviour
      of `print` itself, use `jax.debug.callback(print, x, y)`.
exampleFix: |
  import jax

  # before
  @jax.jit
  def square(x):
      jax.debug.print("input", x)
      return x * x

  square(3.0)

  # after
  @jax.jit
  def square(x):
      jax.debug.print("input {}", x)
      return x * x

  assert square(3.0) == 9.0
tags: [callbacks]
backgroundTag: malformed-specification
