id: "9621907484ff"
repo: jax-ml/jax
slug: no-attribute-gpuallocatorconfig
writtenBy: model
errorMessage: "module 'jaxlib.xla_extension' has no attribute 'GpuAllocatorConfig'"
needs: an old release of JAX
routine: true
documentation: >-
  An old JAX tried its `cuda` or `rocm` backend, and the installed jaxlib was built without support
  for it. Look at the backend named before this text. For `rocm` on an NVIDIA machine the line is
  routine, while for `cuda` it means that JAX will not use your GPU.
triggerScenarios: >-
  The CPU build of `jaxlib` is installed, and info-level logging shows each backend that was
  skipped.
solutions:
  - fix: If `jax.devices()` lists your GPU, nothing needs fixing.
    only: {unless: [{platform: [mac, windows]}, {text: JAX_PLATFORMS}]}
  - fix: >-
      If it lists only the CPU, install CUDA support with `pip install -U "jax[cuda12]"`; for a
      pinned old release, use its `jaxlib` build with a `+cuda` suffix.
    only: {platform: linux}
  - fix: >-
      On an AMD card, install ROCm first and then the plugin, with `pip install -U
      "jax[rocm7-local]"`.
    only: {platform: linux}
  - cause: >-
      `JAX_PLATFORMS=gpu` demands ROCm as well as CUDA.
    fix: Write `JAX_PLATFORMS=cuda` for an NVIDIA card, or leave the variable unset.
    sign: The text is an exception about `rocm` that mentions `JAX_PLATFORMS`.
    when: {text: JAX_PLATFORMS, paste: backend 'rocm'}
    only: {platform: linux, text: JAX_PLATFORMS}
  - cause: jaxlib for macOS and Windows is built without CUDA and ROCm.
    fix: >-
      As a log line it needs no action. If it is raised, stop asking for a GPU in `JAX_PLATFORMS`.
    sign: The paste is from one of those systems.
    when: {platform: [mac, windows]}
    only: {platform: [mac, windows]}
references:
  - https://github.com/google-deepmind/alphafold3/issues/172
  - https://github.com/google-deepmind/deepmind-research/issues/420
  - https://github.com/google-research/maxim/issues/32
  - https://github.com/jax-ml/jax/issues/25315
tags: [installation, gpu, rocm]
backgroundTag: backend-unavailable
