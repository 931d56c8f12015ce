id: pjrt-plugin-not-implemented-on-windows
repo: jax-ml/jax
slug: pjrt-plugin-not-implemented-on-windows
writtenBy: model
errorMessage: "LoadPjrtPlugin is not implemented on windows yet."
needs: Windows
routine: true
documentation: >-
  JAX tried to load a device plugin, normally the TPU's, and this Windows build of jaxlib cannot
  load any. It stops the program only when that platform was demanded.
solutions:
  - cause: The program or `JAX_PLATFORMS` demands a TPU on Windows.
    fix: >-
      Set `JAX_PLATFORMS` to `cpu` or to an empty value before JAX is imported, and restart a
      notebook's kernel.
    sign: The message ends with advice about `JAX_PLATFORMS`.
    when: {text: JAX_PLATFORMS}
    only: {text: JAX_PLATFORMS}
  - cause: The attempt was only logged.
    fix: Nothing needs doing, as JAX goes on with the CPU.
    only: {unless: {text: JAX_PLATFORMS}}
references:
  - https://github.com/openai/grok/issues/40
tags: [installation, tpu]
backgroundTag: unsupported-on-platform
