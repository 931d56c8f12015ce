id: "1722f33246e3"
repo: jax-ml/jax
slug: device-count-must-equal-mesh-shape
writtenBy: model
errorMessage: "Number of devices {count} must equal the product of mesh_shape {mesh_shape}"
errorClass: ValueError
common: 2
documentation: >-
  `mesh_utils.create_device_mesh` arranges all the devices it is given into a grid, so the grid must
  have exactly that many cells. The first number is how many devices JAX found, and the tuple is the
  grid that was requested. A count of 1 on a machine with several GPUs often means that JAX is
  running on the CPU.
triggerScenarios: >-
  A mesh shape hard-coded for other hardware, typically eight accelerators. JAX installed without
  GPU support, or GPUs hidden by `CUDA_VISIBLE_DEVICES`. A multi-host job that did not call
  `jax.distributed.initialize`, so that each process counts only its own devices.
commonSituations: >-
  Running the example script of a large released model, such as Grok-1 with its `(1, 8)` mesh, on a
  workstation.
solutions:
  - >-
    Derive the shape from `jax.device_count()`, or edit the configured shape until its product
    equals that count. With fewer devices each one holds more of the model, which may no longer fit.
  - >-
    Print `jax.devices()`. If it lists a CPU where you expected accelerators, install the JAX build
    for your hardware before touching the mesh.
  - >-
    To use some of the devices, pass them explicitly, as in `devices=jax.devices()[:2]`.
  - >-
    To try the code without accelerators, call `jax.config.update("jax_num_cpu_devices", 8)` before
    anything else uses JAX. The simulated devices share the host's cores and memory.
exampleFix: |
  import jax
  from jax.experimental import mesh_utils
  from jax.sharding import Mesh

  jax.config.update("jax_num_cpu_devices", 4)

  # before
  devices = mesh_utils.create_device_mesh((1, 8))

  # after
  devices = mesh_utils.create_device_mesh((1, jax.device_count()))
  assert dict(Mesh(devices, ("data", "model")).shape) == {"data": 1, "model": 4}
references:
  - https://github.com/xai-org/grok-1/issues/248
tags: [sharding, config]
backgroundTag: invalid-mesh
