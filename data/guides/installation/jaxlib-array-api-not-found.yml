id: "fb0efb0609a8"
repo: jax-ml/jax
slug: jaxlib-array-api-not-found
writtenBy: model
errorMessage: "_ARRAY_API not found"
errorClass: AttributeError
needs: a mismatched installation
documentation: >-
  An extension module that was built for NumPy 1 was loaded under NumPy 2, whose binary interface
  differs. This concerns JAX when the traceback ends in `jaxlib` or `ml_dtypes`; if it ends in
  another package, that one is out of date instead. `jaxlib` has supported NumPy 2 since 0.4.26, and
  `ml_dtypes` since 0.4.0.
triggerScenarios: >-
  A project pins an older JAX and leaves NumPy free, so a fresh installation gets NumPy 2.
solutions:
  - cause: An old jaxlib or `ml_dtypes` is installed beside NumPy 2.
    fix: >-
      To keep this JAX, go back to NumPy 1 and a SciPy that accepts it, and restart Python. Put that
      limit beside the JAX pin in your requirements, or the next installation will break again.
    sign: The traceback ends in `jaxlib` or `ml_dtypes`.
    when: {frames: [jaxlib, ml_dtypes]}
    install: numpy<2
  - cause: Something else in the environment needs NumPy 2.
    fix: >-
      Upgrade `jax`, jaxlib and `ml_dtypes` to releases that were built for NumPy 2. All three have
      to be named, since pip leaves an installed `ml_dtypes` as it is when it meets the minimum.
    install: [jaxlib>=0.4.26, ml-dtypes>=0.4.0, numpy>=2]
  - cause: The module that was built for NumPy 1 is not JAX's.
    fix: Upgrade the package that owns the last frame of the traceback, and leave JAX as it is.
    sign: The traceback ends in another package, such as PyTorch or OpenCV.
    when: {frames: [scipy, torch, tensorflow, cv2, pandas, pyarrow, matplotlib, h5py, numexpr, bottleneck], unless: {frames: [jaxlib, ml_dtypes]}}
references:
  - https://github.com/jax-ml/jax/issues/21937
  - https://github.com/jax-ml/jax/issues/24461
  - https://github.com/conda-forge/jaxlib-feedstock/issues/259
tags: [installation, numpy]
backgroundTag: version-mismatch
