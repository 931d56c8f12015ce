id: "98f56bf4aef7"
repo: jax-ml/jax
slug: unexpected-xla-layout-override
writtenBy: model
errorMessage: "Unexpected XLA layout override: (XLA) {compiled} != {requested} (User input layout)"
errorClass: AssertionError
needs: a tensor from PyTorch and an affected release
documentation: >-
  An argument has a particular order of axes in memory, and the compiled program came back expecting
  another. Compare the two `major_to_minor` values. The array's shape and contents are not at fault.
triggerScenarios: >-
  An array imported through DLPack with an unusual layout, which an axis of length 1 can produce
  even for a contiguous tensor.
solutions:
  - >-
    Flatten the tensor in its own library, import that, and reshape in JAX.
  - >-
    Pass it through NumPy and `jnp.array`, at the price of a copy by way of the host.
references:
  - https://github.com/jax-ml/jax/issues/24680
tags: [transfers]
backgroundTag: internal-invariant
