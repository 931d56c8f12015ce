id: cuda-plugin-extension-is-not-found
repo: jax-ml/jax
slug: cuda-plugin-extension-is-not-found
writtenBy: model
errorMessage: "cuda_plugin_extension is not found."
severity: warning
needs: an NVIDIA GPU
explainedBy:
  - "3b921c274c5b"  # plugin-not-compatible-with-jaxlib
documentation: >-
  JAX found `jax-cuda12-pjrt`, but could not import the extension module of the second CUDA package,
  `jax-cuda12-plugin`. JAX therefore cannot register custom calls for the GPU, and operations that
  rely on them fail later.
solutions:
  - cause: >-
      The plugin package is missing or cannot be imported.
    fix: >-
      Run `pip install -U "jax[cuda12]"`, and check that `pip list` shows one version for jaxlib,
      the plugin and the pjrt package. If they agree, `python -c "import
      jax_cuda12_plugin.cuda_plugin_extension"` shows the error that JAX swallowed.
references:
  - https://github.com/jax-ml/jax/blob/cec06d116c05f0d52adfceee3d3b730fdbcb0ce5/jax_plugins/cuda/__init__.py
tags: [gpu, installation]
backgroundTag: missing-dependency
