id: "c74e9a522887"
repo: jax-ml/jax
slug: cudnn-too-old-for-several-gpus
writtenBy: model
errorMessage: "cuDNN < 9.10.0 ({cudnn_version} found) had an issue that caused some multi-GPU matmuls, in which the same finalized execution plan is used across different GPUs, to be functionally incorrect when run with cublasLt >= 12.9 ({cublas_version} found). Please upgrade to 9.10.1 or above."
errorClass: RuntimeError
needs: several NVIDIA GPUs
documentation: >-
  The plugin found a cuDNN before 9.10.1, cuBLAS 12.9 or later and more than one GPU. Together they
  can give wrong matrix products, so it declines to start.
solutions:
  - cause: cuBLAS was upgraded and cuDNN was not.
    fix: >-
      Raise `nvidia-cudnn-cu12` to 9.10.1 or later. Do not switch the check off, as the fault shows
      in wrong numbers.
  - cause: Another package pins cuDNN.
    fix: >-
      Install `"nvidia-cublas-cu12<12.9"`, or give each process one card through
      `CUDA_VISIBLE_DEVICES`. Either removes one of the three conditions.
references:
  - https://github.com/jax-ml/jax/pull/28513
  - https://github.com/jax-ml/jax/pull/28897
  - https://github.com/jax-ml/jax/blob/cec06d116c05f0d52adfceee3d3b730fdbcb0ce5/jax_plugins/cuda/__init__.py
tags: [installation, gpu]
backgroundTag: version-mismatch
