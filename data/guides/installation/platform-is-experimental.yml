id: "5bb014f44574"
repo: jax-ml/jax
slug: platform-is-experimental
writtenBy: model
errorMessage: "Platform '{platform}' is experimental and not all JAX functionality may be correctly supported!"
wordings:
  - "JAX Apple GPU support is experimental and not all JAX functionality is correctly supported!"
severity: warning
needs: a third-party device plugin
routine: true
documentation: >-
  JAX started a device plugin that the JAX project does not test itself, such as Apple's `METAL` or
  Intel's `xpu`. The line is not a failure. It does tell you that the plugin is in use, which makes
  it the first suspect for any error or odd result that follows.
triggerScenarios: >-
  `jax-metal` or another vendor's plugin is installed. JAX picks it up automatically and prefers it
  to the CPU.
solutions:
  - >-
    If something fails afterwards, rerun with `JAX_PLATFORMS=cpu`. When that works, the fault is in
    the plugin and not in your code.
  - >-
    On a Mac, `pip uninstall jax-metal` returns you to the supported CPU backend for good.
  - >-
    To keep the plugin, pin the JAX release that it was built for and compare important results
    against the CPU.
references:
  - https://github.com/jax-ml/jax/issues/23384
  - https://github.com/jax-ml/jax/issues/34109
tags: [installation, metal]
backgroundTag: unsupported-on-platform
