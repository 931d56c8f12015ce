id: "ffce046a6ab4"
repo: jax-ml/jax
slug: unsupported-operand-types
writtenBy: model
errorMessage: "unsupported operand type(s) for *: {left} and {right}"
wordings:
  - "unsupported operand type(s) for {op}: '{module}ArrayImpl' and {right}"
  - "unsupported operand type(s) for {op}: {left} and '{module}ArrayImpl'"
  - "unsupported operand type(s) for {op}: '{kind}Tracer' and {right}"
  - "unsupported operand type(s) for {op}: {left} and '{kind}Tracer'"
  - "unsupported operand type(s) for {op}: '{module}DeviceArray' and {right}"
  - "unsupported operand type(s) for {op}: {left} and '{module}DeviceArray'"
  - "unsupported operand type(s) for +: {__name__} and {__name__}"
  - "unsupported operand type(s) for ==: {__name__} and {__name__}"
  - "unsupported operand type(s) for {opchar}: {__name__} and {__name__}"
errorClass: TypeError
documentation: >-
  An operator has a JAX array on one side and something that is neither an array nor a number on the
  other. `ArrayImpl`, `DeviceArray` and names ending in `Tracer` are all the JAX array, so the other
  type in the message is the one to fix.
triggerScenarios: >-
  A list or tuple of numbers, which NumPy would have converted. A dict or list of parameters treated
  as one array. `None` from an unset option. A tuple made by a stray comma, or by a function that
  returns two values.
solutions:
  - >-
    Wrap a list or tuple of numbers in `jnp.array`.
  - >-
    For parameters in a container, do the arithmetic leaf by leaf: `jax.tree.map(lambda p, g: p -
    rate * g, params, grads)`.
  - >-
    If the other type is `NoneType`, a function, or a tuple you did not intend, look for a missing
    `return`, a missing call, or a result that was not unpacked.
exampleFix: |
  import jax.numpy as jnp

  pixel = jnp.array([2.0, 4.0, 8.0])

  # before
  scaled = pixel * [0.5, 0.25, 0.125]

  # after
  scaled = pixel * jnp.array([0.5, 0.25, 0.125])
  assert scaled.tolist() == [1.0, 1.0, 1.0]
tags: [numpy]
backgroundTag: wrong-argument-type
