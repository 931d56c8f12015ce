id: "55a12c6d1afb"
repo: jax-ml/jax
slug: tpu-devices-do-not-form-a-block
writtenBy: model
errorMessage: "jax_devices={devices} dims={dims} cores_per_chip={cores_per_chip}"
errorClass: AssertionError
needs: a TPU
documentation: >-
  To lay out a mesh on TPUs, JAX expects the given devices to fill a rectangular block of the chip
  grid. `dims` is the block that their coordinates span, and the list has too few devices to fill
  it.
triggerScenarios: >-
  A subset such as `jax.devices()[1:3]` is given to `create_device_mesh`, and those chips lie
  diagonally to each other.
solutions:
  - >-
    Choose devices whose `coords` form a full row or block.
  - >-
    Build `jax.sharding.Mesh` directly from an array of the devices. This skips the layout step, so
    communication may take longer routes.
references:
  - https://github.com/sgl-project/sglang-jax/pull/856
tags: [sharding, tpu]
backgroundTag: invalid-mesh
