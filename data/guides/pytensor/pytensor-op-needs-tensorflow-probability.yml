id: pytensor-op-needs-tensorflow-probability
repo: jax-ml/jax
slug: pytensor-op-needs-tensorflow-probability
writtenBy: model
errorMessage: "No JAX implementation for Op {name}. Implementation is available if TensorFlow Probability is installed"
wordings:
  - "No JAX implementation for Op {name}. Implementation is available if tfp-nightly is installed"
errorClass: NotImplementedError
needs: PyTensor
documentation: >-
  PyTensor borrows a few special functions from the JAX edition of TensorFlow Probability, among them `gammaincinv`,
  `betaincinv` and Bessel functions. PyTensor 2.35 also borrows `erfcx`, which a truncated normal likelihood uses.
solutions:
  - cause: The package that supplies the function is not installed.
    fix: >-
      Run `pip install tfp-nightly`; TensorFlow itself is not needed. The stable `tensorflow-probability` 0.25 fails to
      import on JAX 0.7 and later. For `erfcx` alone, upgrading also works: PyMC 6.5 on JAX 0.12 samples a
      `TruncatedNormal` model without either package.
references:
  - https://github.com/pymc-devs/pymc/issues/7980
  - https://github.com/pymc-devs/pymc/issues/6244
  - https://github.com/pymc-devs/pytensor/pull/2318
tags: [installation]
backgroundTag: missing-dependency
