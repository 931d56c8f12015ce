id: "a4719d526e78"
repo: jax-ml/jax
slug: metal-failed-to-legalize-operation
writtenBy: model
errorMessage: "failed to legalize operation 'mhlo.{operation}'"
errorClass: JaxRuntimeError
needs: an Apple GPU with jax-metal
documentation: >-
  Apple's Metal plugin cannot compile this operation, or this combination of its options. To
  legalize an operation is to translate it for the target. The quoted name is the compiler's, for
  example `mhlo.cholesky` or `mhlo.popcnt`. The file and line before it point to the Python call
  that produced it.
triggerScenarios: >-
  Matrix factorizations, bit counting, some `einsum` contractions and interior padding, often deep
  inside a library such as NumPyro. A JAX release newer than the plugin can also emit operations it
  never knew.
solutions:
  - >-
    Set `JAX_PLATFORMS=cpu`, or uninstall `jax-metal`. The CPU backend implements these operations,
    though large matrix products may run slower.
  - >-
    If only a set-up step such as parameter initialization fails, run that step inside `with
    jax.default_device(jax.devices("cpu")[0]):` and move its results to the GPU. One compiled
    function cannot be split between the two.
  - >-
    In your own code, rewrite the operation from simpler ones, for instance an `einsum` as reshapes
    and one matrix product.
references:
  - https://github.com/jax-ml/jax/issues/23384
  - https://github.com/jax-ml/jax/issues/28460
  - https://github.com/jax-ml/jax/issues/20114
  - https://github.com/jax-ml/jax/issues/20119
tags: [metal, xla]
backgroundTag: unsupported-on-platform
