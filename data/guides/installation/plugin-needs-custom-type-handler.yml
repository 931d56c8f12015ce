id: plugin-needs-custom-type-handler
repo: jax-ml/jax
slug: plugin-needs-custom-type-handler
writtenBy: model
errorMessage: "module 'jaxlib.xla_client' has no attribute 'register_custom_type_id_handler'"
errorClass: AttributeError
needs: a mismatched plugin
documentation: >-
  The CUDA plugin calls this function as it starts, from release 0.5.0 on, and the installed jaxlib
  does not have it. `jax` and jaxlib can agree with each other while the plugin is from another
  release.
solutions:
  - cause: JAX was pinned or lowered, and a different CUDA plugin stayed.
    fix: >-
      Install the pinned release together with its extra, as in `pip install "jax[cuda12]==0.4.35"`,
      so that both plugin packages follow it.
references:
  - https://github.com/jax-ml/jax/issues/26750
tags: [installation, gpu]
backgroundTag: version-mismatch
