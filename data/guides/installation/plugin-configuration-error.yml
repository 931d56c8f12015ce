id: "84de8f3a4587"
repo: jax-ml/jax
slug: plugin-configuration-error
writtenBy: model
errorMessage: "Jax plugin configuration error: Exception when calling {plugin_module_name}.initialize()"
needs: a broken or mismatched plugin
documentation: >-
  On first use JAX runs the `initialize` function of every installed device plugin, and this one
  raised. JAX logs the traceback and carries on, usually with only the CPU. The last line of that
  traceback is the error to act on.
triggerScenarios: >-
  A `RuntimeError` about a CUDA library or `cuInit` means that the libraries or the driver are
  unusable. An `AttributeError` or `TypeError` means that the plugin is from another release than
  `jaxlib`. `ALREADY_EXISTS` means that two plugins claim the same platform.
solutions:
  - >-
    List the packages with `pip list | grep -i jax`, uninstall every `jax-cuda*` one, and install a
    single matching set with `pip install -U "jax[cuda12]"` or `"jax[cuda13]"`.
  - >-
    If the traceback ends in `Unable to load` and a library name, start Python without
    `LD_LIBRARY_PATH`, which can hide the libraries that pip installed.
  - >-
    On a login node or CI runner with no GPU the message is harmless. In recent releases
    `JAX_PLATFORMS=cpu` skips the CUDA checks that cause it.
references:
  - https://github.com/jax-ml/jax/issues/30050
  - https://github.com/google-deepmind/torax/issues/1369
  - https://github.com/kmheckel/spyx/issues/31
tags: [installation, gpu]
backgroundTag: backend-unavailable
