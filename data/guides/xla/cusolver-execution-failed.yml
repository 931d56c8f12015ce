id: cusolver-execution-failed
repo: jax-ml/jax
slug: cusolver-execution-failed
writtenBy: model
errorMessage: "operation {call} failed: cuSolver execution failed"
errorClass: JaxRuntimeError
needs: an NVIDIA GPU
documentation: >-
  cuSolver started a decomposition on the GPU and did not finish it. The call in the message says
  which: `syevd` and `syevj` are `eigh`, `gesvd` is `svd`, `potrf` is `cholesky`. In the JAX report
  `eigh` failed now and then during a long run, and no cause was found.
solutions:
  - >-
    Test the matrix with `jnp.isfinite(a).all()` just before the call. PyTorch, which calls the same
    routine, names NaN in the input as a reason for this status.
  - >-
    If the matrix is finite, catch the error and repeat that one step with `numpy.linalg` on the
    host, as the reporters chose to do. For `eigh` and `cholesky`, pass `(a + a.conj().T) / 2`: JAX
    symmetrizes the input, while NumPy reads only the lower triangle.
  - >-
    If a finite matrix fails every time, save it and report it to JAX with your CUDA version.
references:
  - https://github.com/markusschmitt/vmc_jax/issues/42
  - https://github.com/alexfrom0815/Online-3D-BPP-DRL/issues/24
tags: [gpu, linalg]
backgroundTag: gpu-library-failure
