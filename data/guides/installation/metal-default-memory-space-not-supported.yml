id: "4ed6811e0dd7"
repo: jax-ml/jax
slug: metal-default-memory-space-not-supported
writtenBy: model
errorMessage: "default_memory_space is not supported."
errorClass: JaxRuntimeError
needs: an Apple GPU with jax-metal
documentation: >-
  The installed JAX is too new for Apple's `jax-metal` plugin. It asks every device for its default
  memory space when it places an array, and the plugin does not implement that call. Even creating a
  small array can fail, so the line in your traceback is not to blame.
triggerScenarios: >-
  `jax-metal` 0.1.1, which dates from 2024, was installed without a pin on JAX and got a much later
  release.
solutions:
  - >-
    Run `pip uninstall jax-metal`, or set `JAX_PLATFORMS=cpu` before starting Python. You give up
    the Apple GPU and keep a current JAX.
  - fix: >-
      To use the GPU anyway, give `jax-metal` 0.1.1 an environment of its own with JAX 0.4.34.
      Libraries on top need releases of that age, and `float64` and complex arrays do not work
      there.
    install: jax==0.4.34
references:
  - https://github.com/patrick-kidger/diffrax/issues/659
  - https://github.com/jax-ml/jax/issues/34109
tags: [metal, installation]
backgroundTag: version-mismatch
