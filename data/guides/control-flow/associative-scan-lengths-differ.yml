id: "f56a6a065884"
repo: jax-ml/jax
slug: associative-scan-lengths-differ
writtenBy: model
errorMessage: "Array inputs to associative_scan must have the same first dimension. (saw: {shapes})"
errorClass: ValueError
documentation: >-
  `lax.associative_scan` slices all its input arrays together along the scanned axis, so they need
  the same size there. The message prints their full shapes. Despite its wording, the axis compared
  is the one given by `axis`.
triggerScenarios: >-
  In a linear recurrence, a coefficient that is constant over time was passed without a time axis.
  An initial state was prepended to only one of the inputs.
solutions:
  - >-
    Repeat the constant along the scanned axis with `jnp.broadcast_to` before the call.
  - >-
    If you prepend an initial state to one input, prepend a neutral element to the others: 1 for a
    multiplier, 0 for an offset.
exampleFix: |
  import jax.numpy as jnp
  from jax import lax

  decay = jnp.array([0.5, 1.0])
  inputs = jnp.ones((3, 2))

  def combine(left, right):
      return left[0] * right[0], right[0] * left[1] + right[1]

  # before
  lax.associative_scan(combine, (decay, inputs))

  # after
  _, h = lax.associative_scan(combine, (jnp.broadcast_to(decay, inputs.shape), inputs))
  assert h[-1].tolist() == [1.75, 3.0]
tags: [control-flow, lax]
backgroundTag: length-mismatch
