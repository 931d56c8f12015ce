id: all-configs-were-filtered-out
repo: jax-ml/jax
slug: all-configs-were-filtered-out
writtenBy: model
errorMessage: "All configs were filtered out because none of them sufficiently match the hints. Maybe the hints set does not contain a good representative set of valid configs? Working around this by using the full hints set instead."
severity: warning
needs: an NVIDIA GPU
routine: true
documentation: >-
  XLA narrows the kernels that it times for a matrix product with a list of hints. None suited this
  product, so it uses the whole list. Compilation goes on, and the line may repeat many times.
solutions:
  - >-
    No change to the program is called for. `TF_CPP_MIN_LOG_LEVEL=2` in the environment drops this
    line with XLA's other warnings.
references:
  - https://github.com/keras-team/keras-hub/issues/2686
tags: [gpu, xla]
backgroundTag: gpu-library-failure
