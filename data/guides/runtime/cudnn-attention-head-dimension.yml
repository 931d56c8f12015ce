id: "d2d16fe1d870"
repo: jax-ml/jax
slug: cudnn-attention-head-dimension
writtenBy: model
errorMessage: "The head dim must be <= {H_max} and a multiple of 8, but got {qH}."
errorClass: NotImplementedError
needs: an NVIDIA GPU
documentation: >-
  The last axis of the query, the size of one head, is one for which cuDNN has no attention kernel.
  It must be a multiple of 8, and at most 128, or 256 on Hopper and later GPUs.
triggerScenarios: >-
  A model with heads of 256 runs on an Ampere or Ada card. Or the width divided by the number of
  heads is not a multiple of 8.
solutions:
  - >-
    Pass `implementation="xla"` to `jax.nn.dot_product_attention`. It takes any size, at a higher
    cost in memory.
  - >-
    For a size under the limit, pad the last axis of query, key and value with zeros to a multiple
    of 8. Pass `scale` for the original size, and cut the padding off the result.
references:
  - https://github.com/keras-team/keras/pull/21333
tags: [gpu, nn]
backgroundTag: unsupported-on-platform
