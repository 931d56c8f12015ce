id: "79b6a04a1f8f"
repo: jax-ml/jax
slug: mesh-does-not-fit-tpu-topology
writtenBy: model
errorMessage: "Failed to find assignment for logical_axis_index {index} of size {size} with remaining assignable mesh {mesh}. The size of each axis in your logical mesh must be equal to the product of some subset of the physical mesh axis sizes. E.g. logical mesh (4, 16) is compatible with physical mesh 4x4x4 since 4=4 and 16=4x4. If you want to split physical axes, set  allow_split_physical_axes to True."
errorClass: NotImplementedError
needs: a TPU
documentation: >-
  TPU chips are wired as a grid, and by default each axis of your mesh must take up whole axes of
  that grid. The size shown cannot be made by multiplying the grid axes that are still free,
  although the total number of devices is right.
triggerScenarios: >-
  A small model-parallel axis on a large slice, such as a `(64, 4)` mesh on a 16 by 16 topology.
solutions:
  - >-
    Pass `allow_split_physical_axes=True` to `create_device_mesh`, or set the option of that name in
    your framework. Collectives along a split axis may be slower.
  - >-
    Choose axis sizes that are products of the topology's dimensions.
references:
  - https://github.com/pytorch/xla/issues/8381
tags: [sharding, tpu]
backgroundTag: invalid-mesh
