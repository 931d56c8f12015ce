id: "6048df51eb7b"
repo: jax-ml/jax
slug: xla-pytype-aval-mappings-removed
writtenBy: model
errorMessage: "module 'jax.interpreters.xla' has no attribute 'pytype_aval_mappings'"
errorClass: AttributeError
documentation: >-
  The code uses `pytype_aval_mappings`, which JAX 0.7.0 removed from `jax.interpreters.xla`. That
  table told JAX how to get a shape and dtype from each Python type. Stable TensorFlow Probability
  writes to it as soon as its JAX substrate loads, which accounts for most reports.
triggerScenarios: >-
  Importing `tensorflow_probability.substrates.jax` on JAX 0.7 or newer, directly or through a
  package such as Distrax.
solutions:
  - cause: TensorFlow Probability 0.23 to 0.25 do not work with JAX 0.7 or newer.
    fix: >-
      Run `pip uninstall tensorflow-probability` and then `pip install tfp-nightly`, whose builds
      have the fix: that of December 2026 samples on JAX 0.12.1. To stay on the stable release, JAX
      has to go back to 0.6.2.
    sign: The traceback goes through `tensorflow_probability`.
    when: {frames: tensorflow_probability}
    install: jax<0.7
    needs: TensorFlow Probability
  - cause: Your own code reads or extends the table.
    fix: >-
      `jax.typeof(value)` gives what a lookup gave. If you added an entry so that your class could
      be passed to `jax.jit`, register the class as a pytree instead. The copy of the table in
      `jax.core`, which the message may suggest, is itself deprecated.
    sign: A line of yours names `pytype_aval_mappings`.
    when: {source: pytype_aval_mappings, unless: {frames: tensorflow_probability}}
    example: |
      import jax
      import numpy as np

      value = np.zeros((2, 3), np.float32)

      # before
      aval = jax.interpreters.xla.pytype_aval_mappings[np.ndarray](value)

      # after
      aval = jax.typeof(value)
      assert (aval.shape, aval.dtype) == ((2, 3), np.float32)
preventionTips:
  - >-
    After switching to `tfp-nightly`, check `pip list`: another package can pull the stable release
    back in, and both write to the same directory.
references:
  - https://github.com/tensorflow/probability/issues/2010
  - https://github.com/tensorflow/probability/issues/1994
  - https://github.com/kscalelabs/ksim-gym/issues/51
tags: [deprecations]
backgroundTag: removed-api
