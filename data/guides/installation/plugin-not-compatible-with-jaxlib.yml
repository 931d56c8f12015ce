id: "3b921c274c5b"
repo: jax-ml/jax
slug: plugin-not-compatible-with-jaxlib
writtenBy: model
errorMessage: "JAX plugin {plugin_name} version {plugin_version} is installed, but it is not compatible with the installed jaxlib version {jaxlib_version}, so it will not be used."
wordings:
  - "JAX plugin jax_cuda12_plugin version {cuda12_version} is installed, but it is not compatible with the installed jaxlib version {jaxlib_version}, so it will not be used."
  - "JAX plugin jax_cuda13_plugin version {cuda13_version} is installed, but it is not compatible with the installed jaxlib version {jaxlib_version}, so it will not be used."
errorClass: RuntimeWarning
severity: warning
needs: a mismatched installation
installed: {jaxlib_version: jaxlib, cuda12_version: jax-cuda12-plugin, cuda13_version: jax-cuda13-plugin}
documentation: >-
  The GPU plugin and jaxlib have different versions, so jaxlib skips the plugin's kernels. The two
  must match exactly. The GPU may still be listed and simple operations may work, while linear
  algebra later fails because no handler is registered for it.
triggerScenarios: >-
  `jax` and `jaxlib` were upgraded or downgraded without the CUDA extra, which leaves the plugin
  packages at their previous version.
commonSituations: >-
  Running `pip install -U jax` on Colab, or installing a library that pins JAX into a working GPU
  environment.
solutions:
  - cause: >-
      `jax` and jaxlib moved to another release without the CUDA plugin.
    fix: >-
      Move the plugin and its `-pjrt` package to the version of jaxlib, or `jax` and jaxlib back to
      the version of the plugin, and restart Python. If the plugin is a leftover from a change of
      CUDA version, or you have no GPU, uninstall those two packages instead.
    sign: The plugin's name has `cuda` in it.
    when: {text: jax_cuda*}
    install: jax>=0.4.13
  - cause: The ROCm plugin is from another release than jaxlib.
    fix: >-
      Install the plugin and its `-pjrt` package at the version of jaxlib that the message gives, or
      uninstall them if you have no AMD GPU.
    sign: The plugin's name has `rocm` in it.
    when: {text: jax_rocm*}
preventionTips:
  - >-
    Keep the extra in your requirements file, so that the resolver always moves the plugin with JAX.
references:
  - https://github.com/ma-gilles/recovar/issues/64
  - https://github.com/jax-ml/jax/issues/24901
tags: [installation, gpu]
backgroundTag: version-mismatch
