id: "e2ecdd04cb99"
repo: jax-ml/jax
slug: scan-value-with-no-leading-axis
writtenBy: model
errorMessage: "scan got value with no leading axis to scan over: {values}."
errorClass: ValueError
documentation: >-
  Something in the `xs` of `lax.scan` or `lax.map` has no `shape`, so there is no axis to step
  along. A Python list is a container to JAX, not a sequence of steps: each number in it is taken
  for an array to be scanned. The message lists the offending values.
triggerScenarios: >-
  `xs` is a list of numbers. The number of steps was passed third, where `xs` goes. A Python scalar
  such as a step size was bundled into `xs` with the real sequences.
solutions:
  - >-
    Convert the list with `jnp.asarray`, and write `jnp.arange(n)` for a sequence of indices.
  - >-
    To repeat the body a fixed number of times, call `lax.scan(body, init, None, length=n)`.
  - >-
    Bind constant scalars to the body with a closure or `functools.partial` and leave them out of
    `xs`.
exampleFix: |
  import jax.numpy as jnp
  from jax import lax

  def deposit(balance, amount):
      return balance + amount, balance + amount

  # before
  _, history = lax.scan(deposit, 0.0, [5.0, 10.0, 20.0])

  # after
  _, history = lax.scan(deposit, 0.0, jnp.asarray([5.0, 10.0, 20.0]))
  assert history.tolist() == [5.0, 15.0, 35.0]
tags: [control-flow]
backgroundTag: wrong-argument-type
