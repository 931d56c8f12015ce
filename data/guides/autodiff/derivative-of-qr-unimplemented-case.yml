id: "bf7d4d5cfed8"
repo: jax-ml/jax
slug: derivative-of-qr-unimplemented-case
writtenBy: model
errorMessage: "Unimplemented case of QR decomposition derivative"
errorClass: NotImplementedError
runOn: ["0.8.3"]
documentation: >-
  Before JAX 0.10, QR could be differentiated only for a square matrix, or for a tall one in reduced
  form. Your matrix has more columns than rows, or it is tall and the complete factorisation was
  requested.
triggerScenarios: >-
  `jax.scipy.linalg.qr` on a tall matrix, since it defaults to the full form. `jnp.linalg.qr` with
  `mode="complete"`. Any wide matrix.
solutions:
  - >-
    For a tall matrix, ask for the reduced form: `mode="economic"` in `jax.scipy.linalg.qr`, or the
    default mode of `jnp.linalg.qr`. `Q` then has only as many columns as the input.
  - >-
    Upgrade to JAX 0.10 or later, which differentiates the wide and complete cases.
  - >-
    For a wide matrix with `m` rows, factor `a[:, :m]` to get `q` and compute `r = q.conj().T @ a`.
    That square block must be invertible.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.scipy.linalg import qr

  column = jnp.array([[3.0], [4.0]])

  # before
  jax.grad(lambda a: jnp.abs(qr(a)[1][0, 0]))(column)

  # after
  slope = jax.grad(lambda a: jnp.abs(qr(a, mode="economic")[1][0, 0]))(column)
  assert jnp.allclose(slope, jnp.array([[0.6], [0.8]]))
tags: [autodiff, linalg]
backgroundTag: not-differentiable
