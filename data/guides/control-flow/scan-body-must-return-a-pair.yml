id: "1682f03650cb"
repo: jax-ml/jax
slug: scan-body-must-return-a-pair
writtenBy: model
errorMessage: "scan body output must be a pair, got {output}."
errorClass: TypeError
symptoms:
  - scan
  - scan fails when the step function returns only the state
  - returning three values from a scan step fails
  - scan step with nothing to collect is rejected
documentation: >-
  `lax.scan` splits what its body returns in two: the carry for the next step, and a per-step output
  to stack. Your function returned some other number of things, and the message shows their types.
triggerScenarios: >-
  The body returns only the new state, as a `lax.fori_loop` body would. It returns three or more
  values without grouping them. It has no `return`, and the message shows `None`.
solutions:
  - cause: The body returns only the new state, or nothing.
    fix: >-
      End it with `return carry, output`: `return h, h` if you use the state of every step, or `return
      h, None` if you need only the last. `lax.scan` returns two results in the same order. If no
      state passes between steps, use `lax.map`.
    sign: The message shows one array, one container or `None`.
    when: {text: must be a pair, unless: {text: [got (, 'got [']}}
    example: |
      import jax.numpy as jnp
      from jax import lax

      factors = jnp.array([2.0, 3.0, 4.0])

      # before
      product = lax.scan(lambda acc, x: acc * x, 1.0, factors)

      # after
      product, _ = lax.scan(lambda acc, x: (acc * x, None), 1.0, factors)
      assert product == 24.0
  - cause: The body returns three or more values without grouping them.
    fix: >-
      Group them into the carry and the per-step output, as in `return (h, c), (loss, accuracy)`. If
      they are all state, write `return (a, b, c), None`.
    sign: The message shows a tuple of several types.
    when: {text: got (}
    example: |
      import jax.numpy as jnp
      from jax import lax

      xs = jnp.array([1.0, 2.0])

      # before
      lax.scan(lambda total, x: (total + x, x * x, -x), 0.0, xs)

      # after
      total, (squares, negatives) = lax.scan(lambda total, x: (total + x, (x * x, -x)), 0.0, xs)
      assert total == 3.0 and squares.tolist() == [1.0, 4.0]
tags: [control-flow]
backgroundTag: control-flow-type-mismatch
