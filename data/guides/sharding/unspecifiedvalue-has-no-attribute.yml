id: "f2329962c0f8"
repo: jax-ml/jax
slug: unspecifiedvalue-has-no-attribute
writtenBy: model
errorMessage: "'UnspecifiedValue' object has no attribute '{name}'"
errorClass: AttributeError
needs: a TPU
documentation: >-
  `UnspecifiedValue` is the placeholder that JAX uses while it is up to the compiler to choose a
  sharding. It has ended up where a real sharding was expected. That is a fault inside JAX or
  between JAX and its runtime, and the attribute's name says only which code noticed first.
triggerScenarios: >-
  It has been reported with Keras model parallelism on a hosted TPU, after packages were upgraded in
  the notebook.
solutions:
  - >-
    Upgrade `jax`, `jaxlib` and the accelerator's runtime in one command, such as `pip install -U
    "jax[tpu]"`, and restart Python.
  - >-
    If you own the `jax.jit` call that produced the array, try giving it explicit `out_shardings`,
    which leaves the compiler nothing to choose.
references:
  - https://github.com/jax-ml/jax/issues/25882
tags: [sharding, tpu]
backgroundTag: internal-invariant
