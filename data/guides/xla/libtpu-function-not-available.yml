id: libtpu-function-not-available
repo: jax-ml/jax
slug: libtpu-function-not-available
writtenBy: model
errorMessage: "tpu_library_init_fns.inc:{line}] {function} not available in this library."
needs: a TPU and an old jaxlib
documentation: >-
  The installed `libtpu.so` lacks a function that jaxlib needs, because the two were built at
  different times. As it loads, jaxlib looks up a fixed list of functions and aborts when one is
  absent.
triggerScenarios: >-
  jaxlib was built from source or upgraded alone, while libtpu stayed at the version of the VM
  image.
solutions:
  - cause: >-
      The jaxlib and libtpu versions do not match.
    fix: >-
      Install both through the extra, in one command: `pip install -U "jax[tpu]"`. For a pinned old
      release, add its version and `-f
      https://storage.googleapis.com/jax-releases/libtpu_releases.html`.
references:
  - https://github.com/jax-ml/jax/issues/9220
  - https://github.com/sanchit-gandhi/whisper-jax/issues/165
tags: [tpu, installation]
backgroundTag: version-mismatch
