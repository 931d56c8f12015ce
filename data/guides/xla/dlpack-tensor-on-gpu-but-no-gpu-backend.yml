id: dlpack-tensor-on-gpu-but-no-gpu-backend
repo: jax-ml/jax
slug: dlpack-tensor-on-gpu-but-no-gpu-backend
writtenBy: model
errorMessage: "DLPack tensor is on GPU, but no GPU backend was provided."
errorClass: JaxRuntimeError
needs: an NVIDIA GPU and an old jaxlib
documentation: >-
  DLPack shares memory and does not copy it, so a tensor on a GPU can only become a JAX array on
  that GPU. This JAX has no GPU backend. PyTorch seeing the card says nothing about JAX, which is
  installed with its own CUDA support.
solutions:
  - cause: The installed jaxlib is the one for CPUs.
    fix: >-
      Install JAX's CUDA extra, such as `pip install -U "jax[cuda12]"`, and check `jax.devices()`.
      To stay on the CPU, move the tensor there first with `tensor.cpu()`.
    only: {platform: linux}
  - cause: PyTorch has CUDA on native Windows, and JAX does not.
    fix: Hand JAX `tensor.cpu()`, or run both libraries under WSL2.
    sign: The traceback has Windows paths.
    when: {platform: windows}
    only: {platform: windows}
references:
  - https://github.com/facebookresearch/silk/issues/71
  - https://github.com/jax-ml/jax/blob/cec06d116c05f0d52adfceee3d3b730fdbcb0ce5/docs/installation.md
tags: [gpu, installation]
backgroundTag: gpu-library-failure
