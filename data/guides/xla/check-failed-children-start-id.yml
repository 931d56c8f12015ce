id: check-failed-children-start-id
repo: jax-ml/jax
slug: check-failed-children-start-id
writtenBy: model
errorMessage: "Check failed: result->children_start_id >= 0"
needs: a GPU and a jaxlib of 2024
documentation: >-
  XLA's GPU compiler aborted on an internal check, when it looked for a part of a value that has no
  parts. It is a compiler bug. One user saw it on JAX 0.4.26 and 0.4.28 with batches larger than
  one, and another's stack trace leads to `DynamicSliceFusion`.
solutions:
  - >-
    Change the JAX release. The first reporter came from 0.4.25, where the program ran; try a
    current one before going back to that.
references:
  - https://github.com/jax-ml/jax/issues/21396
  - https://github.com/marin-community/marin/issues/1921
tags: [gpu, xla]
backgroundTag: internal-invariant
