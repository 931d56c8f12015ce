id: "05967f3f8d85"
repo: jax-ml/jax
slug: mismatched-pjrt-api-version
writtenBy: model
errorMessage: "Mismatched PJRT plugin PJRT API version ({plugin_version}) and framework PJRT API version {framework_version})."
wordings:
  - "Unexpected {struct_name} size: expected {expected}, got {actual}. The plugin is likely built with a later version than the framework. This plugin is built with PJRT API version {plugin_version}."
errorClass: RuntimeError
needs: a mismatched installation
documentation: >-
  jaxlib and a device plugin were built against versions of the PJRT API that cannot work together.
  PJRT is the C interface between jaxlib (the framework) and a plugin such as `jax-cuda12-pjrt`,
  `libtpu` or `jax-metal`. These numbers are not package versions, but the lower one tells you which
  side is older.
triggerScenarios: >-
  JAX was downgraded while a newer CUDA plugin stayed installed. Or a vendor's plugin lags behind
  the JAX release that pip chose.
solutions:
  - cause: The CUDA plugin or `libtpu` is from another release than jaxlib.
    fix: >-
      Reinstall JAX through its extra, such as `jax[cuda12]` or `jax[tpu]`, at the version that you
      want, so that the plugin is replaced as well. For CUDA, `errdex doctor` in that environment
      works out the command.
  - >-
    If `jaxlib` has a `+cuda` suffix it contains its own GPU support, so uninstall
    `jax-cuda12-plugin` and `jax-cuda12-pjrt`.
  - >-
    For an Apple or Intel plugin, install the JAX release that the plugin's notes name.
    `ENABLE_PJRT_COMPATIBILITY=1` relaxes the check, but compilation can still fail afterwards.
references:
  - https://github.com/jax-ml/jax/issues/22416
  - https://github.com/jax-ml/jax/issues/24901
  - https://github.com/PlasmaControl/DESC/issues/1534
  - https://github.com/intel/intel-extension-for-openxla/issues/27
tags: [installation, gpu, tpu]
backgroundTag: version-mismatch
