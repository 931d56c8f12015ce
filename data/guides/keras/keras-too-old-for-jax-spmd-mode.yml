id: keras-too-old-for-jax-spmd-mode
repo: keras-team/keras
slug: keras-too-old-for-jax-spmd-mode
writtenBy: model
errorMessage: "module 'jax' has no attribute 'spmd_mode'"
errorClass: AttributeError
needsEvidence: true
documentation: >-
  Keras 3.0 to 3.9 enter `jax.spmd_mode` in `fit` and `evaluate`, and JAX 0.6.1 removed it. Building a model and
  `predict` still work. Keras declares no requirement on JAX, so pip installs the pair without complaint.
solutions:
  - cause: Keras is older than 3.10, and JAX is 0.6.1 or newer.
    fix: >-
      Upgrade `keras` to 3.10 or newer, or go back to an older JAX if Keras must stay. A small dense model
      trains with Keras 3.10 on JAX 0.6.2, and with Keras 3.11, 3.12 and 3.16 on JAX 0.12.1.
    sign: The traceback goes through `keras`.
    when: {frames: keras}
    install: jax<0.6.1
    needs: Keras 3.9 or older with JAX 0.6.1 or newer
tags: [installation]
backgroundTag: version-mismatch
