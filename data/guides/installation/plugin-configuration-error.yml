id: "84de8f3a4587"
repo: jax-ml/jax
slug: plugin-configuration-error
writtenBy: model
errorMessage: "Jax plugin configuration error: Exception when calling {plugin_module_name}.initialize()"
needs: a broken or mismatched plugin
explainedBy:
  - nvidia-driver-library-not-found
  - "61ffd69e5075"  # failed-call-to-cuinit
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
  - failed-to-open-rocm-plugin
documentation: >-
  An installed device plugin raised an exception while JAX was initializing it. JAX logs the
  traceback and carries on, usually with only the CPU. The last line of that traceback is the error
  to act on.
triggerScenarios: >-
  A `RuntimeError` about a CUDA library or `cuInit` means that the libraries or the driver are
  unusable. An `AttributeError` or `TypeError` means that the plugin is from another release than
  `jaxlib`. `ALREADY_EXISTS` means that two plugins claim the same platform.
solutions:
  - cause: The plugin does not fit the installed jaxlib.
    fix: >-
      List the packages with `pip list | grep -i jax`, uninstall every `jax-cuda*` one, and install
      a single matching set with `pip install -U "jax[cuda12]"`.
    sign: The error under the line is about a missing name or symbol.
    when:
      paste: [has no attribute, cannot import name, undefined symbol]
      unless: [{paste: float(memory_fraction)}, {paste: Unable to load}, {paste: [CUDA_ERROR_NO_DEVICE, cuInit]}]
  - cause: The plugin cannot load a CUDA library.
    fix: >-
      For cuSPARSE or cuSOLVER, start Python without `LD_LIBRARY_PATH`, through which they can pick
      up an older `libnvJitLink`. For another library, check that its `nvidia-` package is
      installed.
    sign: The output has `Unable to load` and the name of a library.
    when: {paste: Unable to load, unless: {paste: [CUDA_ERROR_NO_DEVICE, cuInit]}}
  - cause: The process has no GPU that the driver can start.
    fix: >-
      Run `nvidia-smi` in the same shell or job, and mend the access to the GPU if it fails. On a
      login node or CI runner with no GPU the message is harmless, and in recent releases
      `JAX_PLATFORMS=cpu` skips the checks.
    sign: The check that failed is `cuInit`, or it found no device.
    when: {paste: [CUDA_ERROR_NO_DEVICE, cuInit]}
  - cause: The memory fraction in the environment is not a plain number.
    fix: >-
      Write it as a decimal fraction with a point: `XLA_PYTHON_CLIENT_MEM_FRACTION=0.8` for 80%. The
      same holds for `XLA_CLIENT_MEM_FRACTION`. Until then the GPU plugin does not start.
    sign: The plugin failed at `float(memory_fraction)`.
    when: {paste: float(memory_fraction)}
references:
  - https://github.com/jax-ml/jax/issues/30050
  - https://github.com/google-deepmind/torax/issues/1369
  - https://github.com/kmheckel/spyx/issues/31
tags: [installation, gpu]
backgroundTag: backend-unavailable
