id: "4d3833208714"
repo: jax-ml/jax
slug: from-dlpack-unsupported-device-type
writtenBy: model
errorMessage: "Array passed to from_dlpack is on unsupported device type (DLDeviceType: {dl_device_type}, array: {external_array}"
wordings:
  - "KeyError: <DLDeviceType.kDLCPUPinned: 3>"
errorClass: TypeError
needs: an array in pinned or other special memory
documentation: >-
  The other library says that its array lives in a kind of memory that JAX cannot share through
  DLPack. The number is DLPack's device code; 3 is host memory pinned for CUDA, which JAX 0.10.2
  accepts and 0.9.2 does not.
triggerScenarios: >-
  A PyTorch data loader has `pin_memory=True`, or the tensor is on a device for which JAX has no
  matching backend.
solutions:
  - >-
    Go through NumPy, as in `jnp.asarray(t.cpu().numpy())`. This may copy the data.
  - fix: For pinned tensors, upgrade JAX or turn off `pin_memory`.
    install: jax>=0.10.2
references:
  - https://github.com/jax-ml/jax/issues/22346
tags: [transfers]
backgroundTag: device-placement
