id: "4d7787c9077e"
repo: jax-ml/jax
slug: dlpack-to-dlpack-removed
writtenBy: model
errorMessage: "module 'jax.dlpack' has no attribute 'to_dlpack'"
wordings:
  - "cannot import name 'to_dlpack' from 'jax.dlpack'"
  - "jax.dlpack.to_dlpack was deprecated in JAX v0.6.0 and removed in JAX v0.7.0. Please use the newer DLPack API based on __dlpack__ and __dlpack_device__ instead. Typically, you can pass a JAX array directly to the `from_dlpack` function of another framework without using `to_dlpack`."
errorClass: AttributeError
documentation: >-
  The code calls `jax.dlpack.to_dlpack`, which JAX 0.7.0 removed. Sharing an array between
  frameworks used to mean exporting a capsule and importing it, but importers now ask the array for
  its data through `__dlpack__`.
triggerScenarios: >-
  A JAX-to-PyTorch conversion helper, as found in wrappers around simulators and
  reinforcement-learning environments.
solutions:
  - cause: The code exports a DLPack capsule by hand.
    fix: >-
      Give the JAX array straight to the other framework's importer, such as `torch.from_dlpack(x)`
      or `np.from_dlpack(x)`. The memory is shared, so do not write to the result. If the receiver
      accepts only a capsule, get one from `x.__dlpack__()`. It can be consumed once.
exampleFix: |
  import jax
  import jax.numpy as jnp
  import numpy as np

  x = jnp.arange(3.0)

  # before
  capsule = jax.dlpack.to_dlpack(x)

  # after
  shared = np.from_dlpack(x)
  assert shared.tolist() == [0.0, 1.0, 2.0]
tags: [deprecations, transfers]
backgroundTag: removed-api
