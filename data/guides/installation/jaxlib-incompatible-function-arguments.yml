id: "496b52e58c61"
repo: jax-ml/jax
slug: jaxlib-incompatible-function-arguments
writtenBy: model
errorMessage: "(fun: function, cache_miss: function, get_device: function, static_argnums: {parameters}"
errorClass: TypeError
needs: a mismatched installation
documentation: >-
  JAX's Python code called into the compiled `jaxlib` with arguments that this build does not take.
  The signature that is printed is an internal one and has nothing to do with your own function.
  During `import jax`, it means that the two packages are from different releases.
triggerScenarios: >-
  An old requirements file pins `jax` and leaves `jaxlib` free. JAX may be imported indirectly, for
  example by TensorFlow or Diffusers.
solutions:
  - >-
    Reinstall the two together with `pip install -U jax jaxlib`.
  - >-
    To keep the pinned `jax`, install the `jaxlib` that was published at the same time.
  - >-
    If you do not use JAX yourself, uninstall both. TensorFlow imports it only when it is present.
references:
  - https://github.com/google-research/google-research/issues/749
  - https://github.com/google/prompt-to-prompt/issues/40
tags: [installation]
backgroundTag: version-mismatch
