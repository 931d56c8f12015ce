id: rocm-plugin-extension-not-found
repo: jax-ml/jax
slug: rocm-plugin-extension-not-found
writtenBy: model
errorMessage: "rocm_plugin_extension not found"
severity: warning
needs: an AMD GPU
documentation: >-
  The ROCm plugin could not import its compiled extension module, and hides the reason. That happens
  when the `jax-rocm7-plugin` package is absent, and also when it is installed but a library that it
  links to cannot be loaded. JAX is then left with the CPU.
solutions:
  - cause: >-
      The plugin's extension module fails to import.
    fix: >-
      Run `python -c "import jax_rocm7_plugin.rocm_plugin_extension"` to see why. Install
      `"jax[rocm7-local]"` if the module is missing. If a library is, install the ROCm version that
      AMD lists for your JAX release and put its `lib` folder on `LD_LIBRARY_PATH`.
references:
  - https://github.com/ROCm/TheRock/issues/5369
  - https://github.com/jax-ml/jax/blob/cec06d116c05f0d52adfceee3d3b730fdbcb0ce5/jax_plugins/rocm/__init__.py
  - https://github.com/jax-ml/jax/blob/cec06d116c05f0d52adfceee3d3b730fdbcb0ce5/docs/installation.md
tags: [rocm, installation]
backgroundTag: missing-dependency
