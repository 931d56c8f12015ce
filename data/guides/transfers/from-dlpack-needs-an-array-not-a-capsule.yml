id: "0be1f0ea430e"
repo: jax-ml/jax
slug: from-dlpack-needs-an-array-not-a-capsule
writtenBy: model
errorMessage: "The array passed to from_dlpack must have __dlpack__ and __dlpack_device__ methods."
errorClass: TypeError
documentation: >-
  `from_dlpack` takes the other library's array itself and asks it for its device and its data. What
  it received has no such methods. Most often it is a DLPack capsule, which older JAX releases
  accepted.
triggerScenarios: >-
  Code that first calls `torch.utils.dlpack.to_dlpack` or a similar function and passes the result
  on.
solutions:
  - >-
    Skip the capsule and pass the tensor directly to `jax.dlpack.from_dlpack`.
  - >-
    If the source does not implement the protocol, convert it to NumPy and use `jnp.asarray`, which
    goes through host memory.
exampleFix: |
  import jax
  import numpy as np

  tensor = np.arange(3, dtype=np.float32)

  # before
  x = jax.dlpack.from_dlpack(tensor.__dlpack__())

  # after
  x = jax.dlpack.from_dlpack(tensor)
  assert x.tolist() == [0.0, 1.0, 2.0]
tags: [transfers]
backgroundTag: wrong-argument-type
