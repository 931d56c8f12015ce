id: "e2ecdd04cb99"
repo: jax-ml/jax
slug: scan-value-with-no-leading-axis
writtenBy: model
errorMessage: "scan got value with no leading axis to scan over: {values}."
errorClass: ValueError
symptoms:
  - scan over a Python list of numbers fails
  - passing the number of steps as xs to scan fails
  - cannot put a constant among the inputs of scan
documentation: >-
  Something in the `xs` of `lax.scan` or `lax.map` has no `shape`, so there is no axis to step
  along. A Python list is a container to JAX, not a sequence of steps: each number in it is taken
  for an array to be scanned. The message lists the offending values.
triggerScenarios: >-
  `xs` is a list of numbers. The number of steps was passed third, where `xs` goes. A Python scalar
  such as a step size was bundled into `xs` with the real sequences.
solutions:
  - cause: >-
      `xs` is a Python list of numbers.
    fix: >-
      Convert it with `jnp.asarray`. If the numbers are constants that every step needs, close over
      them instead.
    sign: The message lists the numbers.
    when: {value: values, holds: ','}
    example: |
      import jax.numpy as jnp
      from jax import lax

      def deposit(balance, amount):
          return balance + amount, balance + amount

      # before
      _, history = lax.scan(deposit, 0.0, [5.0, 10.0, 20.0])

      # after
      _, history = lax.scan(deposit, 0.0, jnp.asarray([5.0, 10.0, 20.0]))
      assert history.tolist() == [5.0, 15.0, 35.0]
  - cause: The number of steps, or a constant such as a step size, was passed in `xs`.
    fix: >-
      To repeat the body, call `lax.scan(body, init, None, length=n)`, or scan over `jnp.arange(n)`.
      Bind constants to the body with a closure.
    sign: The message shows a single number.
    when: {text: no leading axis to scan over, unless: {value: values, holds: ','}}
    example: |
      from jax import lax

      def double(x, _):
          return 2 * x, None

      # before
      lax.scan(double, 1, 3)

      # after
      assert lax.scan(double, 1, None, length=3)[0] == 8
tags: [control-flow]
backgroundTag: wrong-argument-type
