id: numpy-multiarray-failed-to-import
repo: jax-ml/jax
slug: numpy-multiarray-failed-to-import
writtenBy: model
errorMessage: "numpy.core.multiarray failed to import"
wordings:
  - "numpy._core.multiarray failed to import"
  - "numpy.core.umath failed to import"
  - "numpy.core._multiarray_umath failed to import"
errorClass: ImportError
shared: true
needs: a mismatched installation
documentation: >-
  An extension module that JAX imports was built for another release of NumPy, and cannot load
  under the installed one. The last frame of the traceback shows whose it is, and a line further up
  often names both versions. NumPy itself is not damaged.
triggerScenarios: >-
  NumPy alone was upgraded in an environment from before June 2024, or a requirements file of that
  time pins everything but NumPy.
solutions:
  - cause: jaxlib, `ml_dtypes` or SciPy is from before NumPy 2.
    fix: >-
      Return to NumPy 1, for which the rest of the environment was built, and restart Python. To stay
      on NumPy 2, upgrade the package in the last frame instead; jaxlib must then be 0.4.26 or later,
      and `ml_dtypes` 0.4.0 or later.
    install: numpy<2
  - cause: A package that needs NumPy 2, such as a recent `ml_dtypes`, is installed beside NumPy 1.
    fix: >-
      Go back to the releases that were made for NumPy 1, all together, and restart Python. Pinning
      NumPy alone leaves the newer package in place.
    sign: The missing module is under `numpy._core`, which is where NumPy 2 keeps it.
    when: {paste: [numpy._core.multiarray, numpy._core.umath]}
    install: numpy<2
  - cause: NumPy is older than the one that jaxlib was built with.
    fix: >-
      Upgrade NumPy. `errdex doctor` gives the command for this JAX. If another package holds NumPy
      back, give JAX an environment of its own.
    sign: A line further up says that a module was compiled against a later API version.
    when: {paste: compiled against API version, unless: {paste: [numpy._core.multiarray, numpy._core.umath]}}
references:
  - https://github.com/jax-ml/jax/issues/8644
tags: [installation, numpy]
backgroundTag: version-mismatch
