id: xla-client-has-no-generate-pjrt-gpu-plugin-options
repo: jax-ml/jax
slug: xla-client-has-no-generate-pjrt-gpu-plugin-options
writtenBy: model
errorMessage: "module 'jaxlib.xla_client' has no attribute 'generate_pjrt_gpu_plugin_options'"
errorClass: AttributeError
needs: an old jaxlib beside a newer CUDA plugin
documentation: >-
  JAX found a CUDA plugin and started it, and the plugin called a function that this jaxlib is too
  old to have. The report had jaxlib 0.4.13 or 0.4.14.
solutions:
  - cause: >-
      jaxlib was downgraded, and the CUDA plugin of a later release stayed.
    fix: >-
      Bring `jax`, jaxlib and the CUDA plugin to one release. If you need the old JAX, run `pip
      uninstall jax-cuda12-plugin jax-cuda12-pjrt` and install that release's own CUDA build of
      jaxlib.
    install: jaxlib>0.4.14
references:
  - https://github.com/jax-ml/jax/issues/28229
tags: [gpu, installation]
backgroundTag: version-mismatch
