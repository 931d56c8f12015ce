id: "35e2cbbd06f2"
repo: jax-ml/jax
slug: dtype-is-not-a-valid-jax-array-type
writtenBy: model
errorMessage: "Dtype {dtype} is not a valid JAX array type. Only arrays of numeric types are supported by JAX."
wordings:
  - "Unknown NumPy type {kind} size {size}"
errorClass: TypeError
documentation: >-
  A NumPy array has a dtype that JAX cannot put on a device. `object` means Python objects, `<U`
  followed by a number means text, and a leading `>`, as in `>f4`, means numbers in big-endian byte
  order. `datetime64`, `float128` and structured dtypes are refused too.
triggerScenarios: >-
  An array taken from a table with mixed column types. A batch that still has a text field. Data
  read from a FITS or other big-endian file. Timestamps.
solutions:
  - >-
    If the contents are numbers, convert them in NumPy first with `x.astype(np.float32)`. That also
    fixes the byte order.
  - >-
    Take text fields out of the batch, or tokenise them, before sending it to the device.
  - >-
    Turn dates into numbers relative to a start, as in `(t - t[0]) / np.timedelta64(1, "s")`.
exampleFix: |
  import jax
  import numpy as np

  table = np.array([["a", 1.5], ["b", 2.5]], dtype=object)
  prices = table[:, 1]

  # before
  x = jax.device_put(prices)

  # after
  x = jax.device_put(prices.astype(np.float32))
  assert x.sum() == 4.0
tags: [dtypes, transfers]
backgroundTag: unsupported-dtype
