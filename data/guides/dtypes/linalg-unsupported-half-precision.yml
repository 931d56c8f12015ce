id: "85b2dd7708fa"
repo: jax-ml/jax
slug: linalg-unsupported-half-precision
writtenBy: model
errorMessage: "Unsupported dtype {dtype}."
wordings:
  - "Unsupported dtype bfloat16"
  - "Unsupported dtype float16"
errorClass: NotImplementedError
runOn: ["0.10.2"]
symptoms:
  - matrix decomposition in bfloat16 fails on CPU
  - QR, SVD or Cholesky does not work in float16
  - orthogonal initialization fails in half precision
documentation: >-
  On the CPU, matrix decompositions are done by LAPACK, which has routines only for `float32`,
  `float64`, `complex64` and `complex128`. Your matrix has another dtype, nearly always `bfloat16`
  or `float16`. The `KeyError` printed with the message is the failed search for a routine.
triggerScenarios: >-
  `jnp.linalg.inv`, `cholesky`, `qr`, `eigh` or `svd` in a mixed-precision model. An orthogonal
  initialiser, which uses a QR decomposition, asked for half-precision parameters.
solutions:
  - >-
    Cast the matrix to `jnp.float32` for the decomposition and cast the result back. The temporary
    copy takes twice the memory.
  - >-
    Initialise parameters in `float32` and convert them to half precision afterwards.
exampleFix: |
  import jax.numpy as jnp

  covariance = jnp.array([[4.0, 0.0], [0.0, 9.0]], dtype=jnp.bfloat16)

  # before
  factor = jnp.linalg.cholesky(covariance)

  # after
  factor = jnp.linalg.cholesky(covariance.astype(jnp.float32)).astype(covariance.dtype)
  assert factor.tolist() == [[2.0, 0.0], [0.0, 3.0]]
tags: [linalg, dtypes, cpu]
backgroundTag: unsupported-dtype
