id: tfp-imported-without-the-jax-substrate
repo: tensorflow/probability
slug: tfp-imported-without-the-jax-substrate
writtenBy: model
errorMessage: "No module named 'tensorflow'"
wordings:
  - "Failed to import TensorFlow. Please note that TensorFlow is not installed by default when you install TensorFlow Probability."
errorClass: ModuleNotFoundError
needsEvidence: true
documentation: >-
  The top level of `tensorflow_probability` is the TensorFlow edition of the library. It loads lazily, so the
  import succeeds and the first use of `tfp.distributions` fails. The JAX edition is a subpackage that needs
  no TensorFlow.
solutions:
  - cause: The code uses the TensorFlow edition, and TensorFlow is not installed.
    fix: >-
      For JAX, write `from tensorflow_probability.substrates import jax as tfp`. Its distributions take and
      return JAX arrays, and sampling takes a key. Install TensorFlow only if the rest of the program is
      written in it.
    sign: The traceback goes through `tensorflow_probability`.
    when: [{frames: tensorflow_probability}, {text: TensorFlow Probability}]
    example: |
      from tensorflow_probability.substrates.jax import distributions

      # before
      import tensorflow_probability as tfp

      tfp.distributions.Normal(0.0, 1.0).cdf(0.0)

      # after
      from tensorflow_probability.substrates import jax as tfp

      assert tfp.distributions.Normal(0.0, 1.0).cdf(0.0) == 0.5
tags: [installation]
backgroundTag: missing-dependency
