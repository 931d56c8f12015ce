id: dnn-library-is-not-found
repo: jax-ml/jax
slug: dnn-library-is-not-found
writtenBy: model
errorMessage: "UNIMPLEMENTED: DNN library is not found."
needs: an NVIDIA GPU
explainedBy:
  - "dc8699b867fd"  # loaded-runtime-cudnn-version-mismatch
  - could-not-load-cuda-library
  - "d4e8b26ff069"  # could-not-create-cudnn-handle
documentation: >-
  A convolution needs cuDNN, and XLA has no working copy of it. The library may be absent, or
  present but refused because it is older than the one jaxlib was built with. Code without
  convolutions runs, which makes the installation look sound.
solutions:
  - cause: cuDNN is missing or does not suit this jaxlib.
    fix: >-
      Install `"jax[cuda12]"` in a new environment, which includes cuDNN. With a pinned jaxlib such
      as `+cuda11.cudnn86`, install that cuDNN version (8.6) or a later one of the same major
      version, and put its folder on `LD_LIBRARY_PATH`.
references:
  - https://github.com/jax-ml/jax/issues/12461
  - https://github.com/google-research/slot-attention-video/issues/17
  - https://github.com/jax-ml/jax/blob/cec06d116c05f0d52adfceee3d3b730fdbcb0ce5/docs/installation.md
tags: [gpu, nn, installation]
backgroundTag: missing-dependency
