id: eigh-fails-for-large-matrices-on-gpu
repo: jax-ml/jax
slug: eigh-fails-for-large-matrices-on-gpu
writtenBy: model
errorMessage: "INTERNAL: jaxlib/gpu/solver_kernels_ffi.cc:{line}: operation cusolverDnXsyevBatched({arguments}) failed: cuSolver invalid value error"
errorClass: JaxRuntimeError
shared: true
package: jax
since: 0.7.2
fixedIn: 0.8.1
when: {text: cusolverDnXsyevBatched}
documentation: >-
  On an NVIDIA GPU, `eigh` failed for a matrix of 2 GiB or more, such as 16384 by 16384 in float64, because it passed
  cuSOLVER a batch size of 0.
workaround: >-
  Decompose the matrix on the CPU: `jnp.linalg.eigh(jax.device_put(a, jax.devices('cpu')[0]))`.
references:
  - https://github.com/jax-ml/jax/issues/33062
tags: [linalg, gpu]
backgroundTag: known-bug
