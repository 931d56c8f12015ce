id: "fb0efb0609a8"
repo: jax-ml/jax
slug: jaxlib-array-api-not-found
writtenBy: model
errorMessage: "_ARRAY_API not found"
errorClass: AttributeError
needs: a mismatched installation
documentation: >-
  A compiled module built for NumPy 1 was loaded under NumPy 2, whose binary interface differs. This
  concerns JAX when the traceback ends in `jaxlib` or `ml_dtypes`; if it ends in another package,
  that one is out of date instead. `jaxlib` has supported NumPy 2 since 0.4.26, and `ml_dtypes`
  since 0.4.0.
triggerScenarios: >-
  A project pins an older JAX and leaves NumPy free, so a fresh installation gets NumPy 2.
solutions:
  - >-
    Keep the old JAX and run `pip install "numpy<2"`, then restart Python.
  - >-
    Or move forward with `pip install -U jax jaxlib ml_dtypes`. Name all three, since pip otherwise
    leaves an installed `ml_dtypes` as it is when it meets the minimum.
references:
  - https://github.com/jax-ml/jax/issues/21937
  - https://github.com/jax-ml/jax/issues/24461
  - https://github.com/conda-forge/jaxlib-feedstock/issues/259
tags: [installation, numpy]
backgroundTag: version-mismatch
