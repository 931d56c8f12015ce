id: "8b825201b2eb"
repo: jax-ml/jax
slug: plugin-module-could-not-be-loaded
writtenBy: model
errorMessage: "Jax plugin configuration error: Plugin module %s could not be loaded"
needs: a mismatched plugin
explainedBy:
  - "3b921c274c5b"  # plugin-not-compatible-with-jaxlib
documentation: >-
  Importing a device plugin raised `ImportError`, so JAX goes on without it. The `%s` is a slip in
  JAX's logging call. The plugin's name is in the traceback below, under `jax_plugins`.
solutions:
  - cause: The plugin is from another release than JAX, and imports a name that this JAX lacks.
    fix: >-
      Uninstall the leftover `jax-cuda12-plugin` and `jax-cuda12-pjrt`, or their CUDA 13
      counterparts. Then add the CUDA extra to the JAX version that the project pins. This arises
      when a requirements file lowers JAX in an image that came with a newer plugin.
references:
  - https://github.com/prs-eth/thera/issues/7
  - https://github.com/jax-ml/jax/blob/cec06d116c05f0d52adfceee3d3b730fdbcb0ce5/jax/_src/xla_bridge.py
tags: [installation, gpu]
backgroundTag: version-mismatch
