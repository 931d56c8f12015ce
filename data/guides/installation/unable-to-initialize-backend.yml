id: "b5b259b0c55c"
repo: jax-ml/jax
slug: unable-to-initialize-backend
writtenBy: model
errorMessage: "Unable to initialize backend '{platform}': {err}"
wordings:
  - "Unable to initialize backend '{platform}': {err} (set JAX_PLATFORMS='' to automatically choose an available backend)"
  - "Unable to initialize backend '{platform}': {err} (you may need to uninstall the failing plugin package, or set JAX_PLATFORMS=cpu to skip this backend.)"
errorClass: RuntimeError
common: 2
symptoms: [GPU not detected, CUDA not available, CUDA not found]
explainedBy:
  - "3b921c274c5b"  # plugin-not-compatible-with-jaxlib
  - xla-client-has-no-generate-pjrt-gpu-plugin-options
  - plugin-needs-custom-type-handler
  - "4dc82d97827f"  # cudnn-9-10-0-is-incompatible
  - "c74e9a522887"  # cudnn-too-old-for-several-gpus
  - "4d8700527f47"  # outdated-cuda-component
  - cuda-driver-version-is-insufficient
  - nvjitlink-undefined-symbol
  - "84cecf9fa788"  # unable-to-load-cuda-library
  - mem-fraction-specified-twice
  - gpu-allocator-name-not-allowed
  - cuda-device-busy-or-unavailable
  - "8b825201b2eb"  # plugin-module-could-not-be-loaded
  - "84de8f3a4587"  # plugin-configuration-error
documentation: >-
  The named backend failed to start, for the reason after the colon. JAX starts its backends at the
  first computation. It is an exception when you named the platform in `JAX_PLATFORMS` or installed
  a plugin for it. The same text logged at info level, typically for `tpu` or `rocm`, only records
  that JAX tried hardware you do not have.
triggerScenarios: >-
  `JAX_PLATFORMS` names a platform whose plugin is missing or is misspelled, giving `not in the list
  of known backends`. Or the plugin is there and cannot reach a device.
solutions:
  - cause: The GPU plugin is missing, or cannot reach the card.
    fix: >-
      Run `nvidia-smi` in the same shell, container or job, and mend the driver or the GPU access if
      it fails. Then run `pip install -U "jax[cuda12]"`. Only if the CPU will do, set
      `JAX_PLATFORMS=cpu`.
    sign: The backend in quotes is `cuda` or `gpu`.
    when: {value: platform, holds: [cuda, gpu]}
    only: {platform: linux}
    needs: an NVIDIA GPU
  - cause: A TPU was required, and it did not start.
    fix: >-
      On a TPU VM, run `pip install -U "jax[tpu]"` and end any other process that holds the chips.
      On a machine without a TPU, take `tpu` out of `JAX_PLATFORMS` or the `jax_platforms` option.
    sign: The backend is `tpu`, and the message ends with advice about `JAX_PLATFORMS`.
    when: {value: platform, holds: tpu, text: JAX_PLATFORMS}
    only: {platform: linux}
    needs: a TPU
  - cause: The ROCm plugin was required, and it did not start.
    fix: >-
      On an AMD GPU, check that `rocminfo` lists the card, then install the plugin for your ROCm,
      such as `"jax[rocm7-local]"`. On an NVIDIA machine write `JAX_PLATFORMS=cuda`, because `gpu`
      asks for ROCm as well.
    sign: The backend is `rocm`, and the program stops.
    when: {value: platform, holds: rocm, text: JAX_PLATFORMS}
    only: {platform: linux}
    needs: a GPU
  - cause: The line only logs that JAX tried a backend and went on without it.
    fix: >-
      If you do not have that hardware, ignore the line and look further down the log for the real
      failure. If you do have it, put its name in `JAX_PLATFORMS` to get the reason as an exception.
    sign: It is an `INFO` line about `tpu` or `rocm`, with no traceback.
    when:
      value: platform
      holds: [tpu, tpu_driver, rocm]
      unless: [{text: JAX_PLATFORMS}, {frames: jax}]
    needs: a log at info level
  - cause: The program demands an accelerator that JAX does not support on this system.
    fix: >-
      Set `JAX_PLATFORMS=cpu`, or delete the line that names the platform. macOS has no CUDA, ROCm
      or TPU backend, and Windows reaches a GPU only through WSL2.
    sign: It is an exception on a Mac or on native Windows.
    when:
      platform: [mac, windows]
      value: platform
      holds: [cuda, gpu, rocm, tpu]
      text: JAX_PLATFORMS
    only: {platform: [mac, windows]}
    needs: a Mac or Windows
references:
  - https://github.com/google-deepmind/alphafold3/issues/172
  - https://github.com/jax-ml/jax/issues/28376
tags: [installation, config]
backgroundTag: backend-unavailable
