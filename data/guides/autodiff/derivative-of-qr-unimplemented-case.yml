id: "bf7d4d5cfed8"
repo: jax-ml/jax
slug: derivative-of-qr-unimplemented-case
writtenBy: model
errorMessage: "Unimplemented case of QR decomposition derivative"
errorClass: NotImplementedError
runOn: ["0.8.3"]
documentation: >-
  This JAX cannot differentiate the QR decomposition of a wide matrix, or the complete one of a tall
  matrix. Before JAX 0.10, the rule covered only a square matrix, or a tall one in reduced form.
triggerScenarios: >-
  `jax.scipy.linalg.qr` on a tall matrix, since it defaults to the full form. `jnp.linalg.qr` with
  `mode="complete"`. Any wide matrix.
solutions:
  - >-
    For a tall matrix, ask for the reduced form: `mode="economic"` in `jax.scipy.linalg.qr`, or the
    default mode of `jnp.linalg.qr`. `Q` then has only as many columns as the input.
  - fix: Upgrade to JAX 0.10 or later, which differentiates the wide and complete cases.
    install: jax>=0.10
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
