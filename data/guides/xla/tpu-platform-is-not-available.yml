id: tpu-platform-is-not-available
repo: jax-ml/jax
slug: tpu-platform-is-not-available
writtenBy: model
errorMessage: "TpuPlatform is not available."
errorClass: JaxRuntimeError
needs: an old JAX release
routine: true
documentation: >-
  JAX releases of 2021 say this when they have no local TPU runtime to use. Colab's TPUs of that
  time were reached through another backend, `tpu_driver`, so asking for `tpu` failed there even
  with a TPU attached.
solutions:
  - cause: >-
      The code asks for the `tpu` backend where there is no local TPU.
    fix: >-
      Remove `backend="tpu"` from `pmap` or `jit`, and check `jax.devices()`. On a TPU VM, install
      `"jax[tpu]"`. If this is only an information line on a CPU or GPU machine, ignore it.
references:
  - https://github.com/jax-ml/jax/issues/8243
  - https://github.com/jax-ml/jax/blob/cec06d116c05f0d52adfceee3d3b730fdbcb0ce5/docs/installation.md
tags: [tpu, installation]
backgroundTag: backend-unavailable
