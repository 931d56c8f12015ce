id: "4dc82d97827f"
repo: jax-ml/jax
slug: cudnn-9-10-0-is-incompatible
writtenBy: model
errorMessage: "cuDNN 9.10.0 had a binary backward-compatibility issue due to reordered enum values affecting block-scale datatypes. Found runtime version {cudnn_version} and build version {build_version}. Please upgrade to 9.10.1 or above."
errorClass: RuntimeError
needs: an NVIDIA GPU
documentation: >-
  The CUDA plugin refuses exactly cuDNN 9.10.0, because that release numbers some data types
  differently from the one that JAX was compiled with. The check exists since JAX 0.6.2.
solutions:
  - cause: cuDNN 9.10.0 is installed.
    fix: >-
      Move past it with `pip install -U "nvidia-cudnn-cu12>=9.10.1,<10"`, or update the system's
      cuDNN if you use a `-local` extra.
references:
  - https://github.com/jax-ml/jax/blob/cec06d116c05f0d52adfceee3d3b730fdbcb0ce5/jax_plugins/cuda/__init__.py
tags: [installation, gpu]
backgroundTag: version-mismatch
