id: "34764fc02e68"
repo: jax-ml/jax
slug: scan-length-disagrees-with-xs
writtenBy: model
errorMessage: "scan got `length` argument of {length} which disagrees with leading axis sizes {sizes}."
errorClass: ValueError
documentation: >-
  When `lax.scan` has arrays to step through, `length` is only a check on them and cannot cut the
  loop short. The list in the message holds the first dimension of each array in `xs`, and at least
  one is not the `length` you gave.
triggerScenarios: >-
  `length` was meant to limit the number of steps. A configured layer count or horizon no longer
  matches the stacked data. The arrays have their batch axis first.
solutions:
  - >-
    Slice the inputs to the steps you want, as in `xs[:n]`, and leave `length` out.
  - >-
    If the sizes shown are your batch size, put the scanned axis first with `jnp.swapaxes(xs, 0,
    1)`.
  - >-
    If the arrays are stacked layer parameters from a checkpoint, set the model's layer count to the
    size in the message.
exampleFix: |
  import jax.numpy as jnp
  from jax import lax

  xs = jnp.arange(10.0)

  def add(total, x):
      return total + x, None

  # before
  total, _ = lax.scan(add, 0.0, xs, length=4)

  # after
  total, _ = lax.scan(add, 0.0, xs[:4])
  assert total == 6.0
tags: [control-flow]
backgroundTag: length-mismatch
