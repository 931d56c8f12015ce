id: "2f880afd81be"
repo: jax-ml/jax
slug: ml-dtypes-has-no-attribute
writtenBy: model
errorMessage: "module 'ml_dtypes' has no attribute '{name}'"
errorClass: AttributeError
needs: a mismatched installation
documentation: >-
  JAX or jaxlib looked up a low-precision dtype that the installed release of `ml_dtypes` does not
  have. The name tells you the direction. `float8_e4m3b11` was removed in 0.3.0, so the package is
  too new; `float8_e3m4`, `float8_e8m0fnu` and `float4_e2m1fn` arrived in 0.5, so it is too old.
triggerScenarios: >-
  Another package, usually TensorFlow, holds `ml_dtypes` back. Or a JAX from mid-2023 is pinned
  while `ml_dtypes` is not.
solutions:
  - cause: >-
      `ml_dtypes` is older than JAX needs.
    fix: >-
      Upgrade `ml_dtypes`, along with whichever package pip then reports as conflicting, and restart
      the interpreter.
    sign: The name is any but `float8_e4m3b11`.
    when: {value: name, holds: [float8_e3m4, float8_e8m0fnu, float4_e2m1fn, float6_e2m3fn, float6_e3m2fn, int2, uint2]}
    install: ml-dtypes>=0.5
  - cause: >-
      `ml_dtypes` is too new for a jaxlib from the first half of 2023.
    fix: >-
      Move `jax` and jaxlib to a later release, which no longer asks for this dtype. Only an
      `ml_dtypes` from before 0.3.0 works with the jaxlib that you have.
    sign: The name is `float8_e4m3b11`.
    when: {value: name, holds: float8_e4m3b11}
    install: jax>=0.4.13
references:
  - https://github.com/jax-ml/jax/issues/17693
  - https://github.com/nrbennet/dl_binder_design/issues/52
  - https://github.com/onnx/ir-py/issues/187
tags: [installation, dtypes]
backgroundTag: version-mismatch
