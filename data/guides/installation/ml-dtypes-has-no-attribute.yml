id: "2f880afd81be"
repo: jax-ml/jax
slug: ml-dtypes-has-no-attribute
writtenBy: model
errorMessage: "module 'ml_dtypes' has no attribute '{name}'"
errorClass: AttributeError
needs: a mismatched installation
documentation: >-
  While importing, `jaxlib` looks up its low-precision types in `ml_dtypes`, and the installed
  release does not have this one. The name tells you the direction. `float8_e4m3b11` was removed in
  0.3.0, so the package is too new; `float8_e3m4`, `float8_e8m0fnu` and `float4_e2m1fn` arrived in
  0.5, so it is too old.
triggerScenarios: >-
  Another package, usually TensorFlow, holds `ml_dtypes` back. Or a JAX from mid-2023 is pinned
  while `ml_dtypes` is not.
solutions:
  - >-
    For any name but `float8_e4m3b11`, run `pip install -U ml_dtypes`, upgrade whichever package pip
    reports as conflicting, and restart the interpreter.
  - >-
    For `float8_e4m3b11`, install `ml_dtypes==0.2.0` beside the old JAX, or move to a newer `jax`
    and `jaxlib`.
references:
  - https://github.com/jax-ml/jax/issues/17693
  - https://github.com/nrbennet/dl_binder_design/issues/52
  - https://github.com/onnx/ir-py/issues/187
tags: [installation, dtypes]
backgroundTag: version-mismatch
