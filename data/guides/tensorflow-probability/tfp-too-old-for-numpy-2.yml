id: tfp-too-old-for-numpy-2
repo: tensorflow/probability
slug: tfp-too-old-for-numpy-2
writtenBy: model
errorMessage: "`np.issctype` was removed in the NumPy 2.0 release. Use `issubclass(rep, np.generic)` instead."
errorClass: AttributeError
needsEvidence: true
documentation: >-
  TensorFlow Probability 0.23 and 0.24 call a function that NumPy 2 no longer has. A plain `Normal` still works,
  so the error may first show when a `MultivariateNormalDiag` is built. With the same versions, sampling a
  `Beta` raises `OverflowError`.
solutions:
  - cause: TensorFlow Probability is 0.24 or older, and NumPy is 2.0 or newer.
    fix: >-
      Upgrade `tensorflow-probability` to 0.25, which works with NumPy 2 and with JAX up to 0.6.2. For a
      later JAX, uninstall it and install `tfp-nightly`. If another package holds it at 0.23 or 0.24, install
      `numpy<2`, again with a JAX no later than 0.6.2.
    sign: The call to NumPy comes from `tensorflow_probability`.
    when: {frames: tensorflow_probability}
    needs: TensorFlow Probability 0.24 or older with NumPy 2
references:
  - https://github.com/tensorflow/probability/issues/1814
  - https://github.com/probml/dynamax/issues/366
  - https://github.com/genjax-community/genjax/issues/1224
tags: [installation]
backgroundTag: version-mismatch
