id: "d96223092847"
repo: jax-ml/jax
slug: eig-only-implemented-on-cpu
writtenBy: model
errorMessage: "Nonsymmetric eigendecomposition is only implemented on the CPU backend. If your matrix is symmetric or Hermitian, you should use eigh instead."
wordings:
  - "Nonsymmetric eigendecomposition is only implemented on the CPU backend"
errorClass: NotImplementedError
documentation: >-
  The eigenvalues of a general matrix were requested on an accelerator for which this JAX release
  has no implementation. `jnp.linalg.eig` and `jnp.linalg.eigvals` need one, and so does
  `jnp.roots`. GPUs gained it in JAX 0.4.36.
triggerScenarios: >-
  One of these functions runs on a TPU, or on a GPU with an older JAX.
solutions:
  - >-
    If the matrix is symmetric or Hermitian, use `jnp.linalg.eigh` or `jnp.linalg.eigvalsh`, which
    run everywhere.
  - fix: On a GPU, upgrade `jax`, jaxlib and the CUDA plugin together, to 0.4.36 or later.
    install: jax>=0.4.36
  - >-
    Move the matrix with `jax.device_put(a, jax.devices("cpu")[0])` and decompose it there. Inside
    `jax.jit`, use `jax.pure_callback`; either way the data is copied to the host.
needs: a GPU or a TPU
references:
  - https://github.com/jax-ml/jax/issues/11322
  - https://github.com/jax-ml/jax/issues/1259
  - https://github.com/jax-ml/jax/issues/25687
tags: [linalg, gpu, tpu]
backgroundTag: unsupported-on-platform
