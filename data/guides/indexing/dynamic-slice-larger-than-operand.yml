id: "7caeed84ff52"
repo: jax-ml/jax
slug: dynamic-slice-larger-than-operand
writtenBy: model
errorMessage: "slice slice_sizes must be less than or equal to operand shape, got slice_sizes {sizes} for operand shape {shape}."
errorClass: TypeError
symptoms:
  - window is longer than the array in dynamic_slice
  - cropping a patch bigger than the image with dynamic_slice fails
  - passed end positions instead of lengths to dynamic_slice
documentation: >-
  `lax.dynamic_slice` always returns exactly the sizes you ask for. It moves a start index back to
  make the window fit, but no start can fit a window longer than the axis. Compare the two tuples
  position by position.
triggerScenarios: >-
  A fixed window or batch size applied to a shorter input. End positions passed as sizes. Sizes in a
  different order from the axes.
solutions:
  - >-
    Limit the size with Python's `min(window, x.shape[axis])`. The result is then shorter for short
    inputs.
  - >-
    If the result must keep its size, extend the input with `jnp.pad` first.
  - >-
    Check that the third argument holds lengths, `stop - start`, and not stops.
exampleFix: |
  import jax.numpy as jnp
  from jax import lax

  signal = jnp.array([1.0, 2.0, 3.0])
  window = 5

  # before
  piece = lax.dynamic_slice(signal, (0,), (window,))

  # after
  piece = lax.dynamic_slice(signal, (0,), (min(window, signal.shape[0]),))
  assert piece.tolist() == [1.0, 2.0, 3.0]
tags: [indexing, lax]
backgroundTag: shape-mismatch
