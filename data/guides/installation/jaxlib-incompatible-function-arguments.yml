id: "496b52e58c61"
repo: jax-ml/jax
slug: jaxlib-incompatible-function-arguments
writtenBy: model
errorMessage: "(fun: function, cache_miss: function, get_device: function, static_argnums: {parameters}"
errorClass: TypeError
needs: a mismatched installation
documentation: >-
  `jax` called jaxlib with arguments that the installed jaxlib does not take. The signature that is
  printed is an internal one and has nothing to do with your own function. During `import jax`, it
  means that the two packages are from different releases.
triggerScenarios: >-
  An old requirements file pins `jax` and leaves `jaxlib` free. JAX may be imported indirectly, for
  example by TensorFlow or Diffusers.
solutions:
  - cause: An old `jax` is installed with a jaxlib of another release.
    fix: >-
      Replace both with a pair from one release. Keeping the pinned `jax` takes the jaxlib of its
      time, and PyPI has none from before 0.4.13. If you do not use JAX yourself, uninstall both.
      TensorFlow imports it only when it is present.
    install: jaxlib
references:
  - https://github.com/google-research/google-research/issues/749
  - https://github.com/google/prompt-to-prompt/issues/40
tags: [installation]
backgroundTag: version-mismatch
