id: "1682f03650cb"
repo: jax-ml/jax
slug: scan-body-must-return-a-pair
writtenBy: model
errorMessage: "scan body output must be a pair, got {output}."
errorClass: TypeError
documentation: >-
  `lax.scan` splits what its body returns in two: the carry for the next step, and a per-step output
  to stack. Your function returned some other number of things, and the message shows their types.
triggerScenarios: >-
  The body returns only the new state, as a `lax.fori_loop` body would. It returns three or more
  values without grouping them. It has no `return`, and the message shows `None`.
solutions:
  - >-
    End the body with `return carry, None` when there is nothing to collect, and unpack two results
    from `lax.scan`.
  - >-
    Group several values into two tuples, as in `return (h, c), (loss, accuracy)`.
  - >-
    If no state passes between steps, use `lax.map`, whose function returns only the output.
exampleFix: |
  import jax.numpy as jnp
  from jax import lax

  factors = jnp.array([2.0, 3.0, 4.0])

  # before
  product = lax.scan(lambda acc, x: acc * x, 1.0, factors)

  # after
  product, _ = lax.scan(lambda acc, x: (acc * x, None), 1.0, factors)
  assert product == 24.0
tags: [control-flow]
backgroundTag: control-flow-type-mismatch
