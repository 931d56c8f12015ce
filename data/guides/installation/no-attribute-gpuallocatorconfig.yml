id: "9621907484ff"
repo: jax-ml/jax
slug: no-attribute-gpuallocatorconfig
writtenBy: model
errorMessage: "module 'jaxlib.xla_extension' has no attribute 'GpuAllocatorConfig'"
needs: an old release of JAX
documentation: >-
  An old JAX tried its `cuda` or `rocm` backend, and the installed jaxlib was built without support
  for it. Look at the backend named before this text. For `rocm` on an NVIDIA machine the line is
  routine, while for `cuda` it means that JAX will not use your GPU.
triggerScenarios: >-
  The CPU build of `jaxlib` is installed, and info-level logging shows each backend that was
  skipped.
solutions:
  - >-
    Print `jax.devices()`. If it lists your GPU, nothing needs fixing.
  - >-
    If it lists only the CPU, install CUDA support with `pip install -U "jax[cuda12]"`; for a pinned
    old release, use its `jaxlib` build with a `+cuda` suffix.
  - >-
    On an AMD card, install ROCm first and then the plugin, with `pip install -U
    "jax[rocm7-local]"`.
references:
  - https://github.com/google-deepmind/alphafold3/issues/172
  - https://github.com/google-deepmind/deepmind-research/issues/420
  - https://github.com/google-research/maxim/issues/32
tags: [installation, gpu, rocm]
backgroundTag: backend-unavailable
