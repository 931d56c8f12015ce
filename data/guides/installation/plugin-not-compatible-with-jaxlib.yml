id: "3b921c274c5b"
repo: jax-ml/jax
slug: plugin-not-compatible-with-jaxlib
writtenBy: model
errorMessage: "JAX plugin {plugin_name} version {plugin_version} is installed, but it is not compatible with the installed jaxlib version {jaxlib_version}, so it will not be used."
errorClass: RuntimeWarning
severity: warning
needs: a mismatched installation
documentation: >-
  The CUDA plugin must have exactly the version of `jaxlib`. When it differs, `jaxlib` skips the
  plugin's kernels. The GPU may still be listed and simple operations may work, while linear algebra
  later fails because no handler is registered for it.
triggerScenarios: >-
  `jax` and `jaxlib` were upgraded or downgraded without the CUDA extra, which leaves the plugin
  packages at their previous version.
commonSituations: >-
  Running `pip install -U jax` on Colab, or installing a library that pins JAX into a working GPU
  environment.
solutions:
  - >-
    Run `pip install "jax[cuda12]==X.Y.Z"` with the `jaxlib` version from the message (`cuda13` if
    the plugin's name says so). Afterwards `jaxlib`, `jax-cuda12-plugin` and `jax-cuda12-pjrt`
    should show one version in `pip list`.
  - >-
    If the named plugin is a leftover from a move between CUDA 12 and 13, or you have no GPU,
    uninstall it together with its `-pjrt` package.
preventionTips:
  - >-
    Keep the extra in your requirements file, so that the resolver always moves the plugin with JAX.
references:
  - https://github.com/ma-gilles/recovar/issues/64
  - https://github.com/jax-ml/jax/issues/24901
tags: [installation, gpu]
backgroundTag: version-mismatch
