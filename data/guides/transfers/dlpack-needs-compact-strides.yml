id: "ed23929af292"
repo: jax-ml/jax
slug: dlpack-needs-compact-strides
writtenBy: model
errorMessage: "Only DLPack tensors with trivial (compact) striding are supported; i.e., tensors whose striding represents a transposition of the underlying buffer but not broadcasting. Dimensions were: [{dimensions}], strides were [{strides}]."
wordings:
  - "from_dlpack got array with non-default layout with minor-to-major dimensions ({actual}), expected ({expected})"
errorClass: JaxRuntimeError
documentation: >-
  DLPack shares memory instead of copying it, and a JAX array cannot describe memory with gaps or
  repeated elements. The strides, counted in elements, show such a view; a 0 means broadcasting.
  Some older releases also reject transposed tensors, as having a non-default layout.
triggerScenarios: >-
  A slice of columns, a slice with a step, or a PyTorch `expand` is handed to `from_dlpack`.
solutions:
  - >-
    Make a compact copy first, with `np.ascontiguousarray` or PyTorch's `.contiguous()`.
  - >-
    Share the whole tensor and slice it on the JAX side.
exampleFix: |
  import jax
  import numpy as np

  table = np.arange(6, dtype=np.float32).reshape(2, 3)

  # before
  x = jax.dlpack.from_dlpack(table[:, :2])

  # after
  x = jax.dlpack.from_dlpack(np.ascontiguousarray(table[:, :2]))
  assert x.tolist() == [[0.0, 1.0], [3.0, 4.0]]
references:
  - https://github.com/samuela/torch2jax/issues/6
tags: [transfers]
backgroundTag: unsupported-feature
