id: failed-to-get-tpu-metadata
repo: jax-ml/jax
slug: failed-to-get-tpu-metadata
writtenBy: model
errorMessage: "Failed to get TPU metadata ({key}) from instance metadata for variable {variable}: {status}"
needs: libtpu on a machine without a TPU
documentation: >-
  At start-up libtpu asks Google Cloud's metadata service how the chips are arranged, and retries many times. On a
  machine that is no TPU VM the answer never comes, so the program seems to hang.
solutions:
  - cause: '`jax[tpu]` is installed on a machine without a TPU, often through a shared image.'
    fix: >-
      Set `TPU_SKIP_MDS_QUERY=1` before Python starts, on that machine only. It turns the queries off, and with them
      JAX's detection of a Cloud TPU cluster, so keep it out of the image that real TPU hosts run.
references:
  - https://github.com/jax-ml/jax/issues/11668
tags: [tpu]
backgroundTag: invalid-configuration
