id: "1722f33246e3"
repo: jax-ml/jax
slug: device-count-must-equal-mesh-shape
writtenBy: model
errorMessage: "Number of devices {count} must equal the product of mesh_shape {mesh_shape}"
errorClass: ValueError
common: 2
symptoms:
  - create_device_mesh fails on a machine with another GPU count
  - parallelism settings do not multiply to the number of chips
  - -1 in the mesh shape is not filled in
documentation: >-
  The product of the mesh shape given to `mesh_utils.create_device_mesh` differs from the number of
  devices. The function uses all the devices that it is given. The first number is how many devices
  JAX found, and the tuple is the mesh shape that was requested. A count of 1 on a machine with
  several GPUs often means that JAX is running on the CPU.
triggerScenarios: >-
  A mesh shape hard-coded for other hardware, typically eight accelerators. JAX installed without
  GPU support, or GPUs hidden by `CUDA_VISIBLE_DEVICES`. A multi-host job that did not call
  `jax.distributed.initialize`, so that each process counts only its own devices.
commonSituations: >-
  Running the example script of a large released model, such as Grok-1 with its `(1, 8)` mesh, on a
  workstation.
solutions:
  - cause: The mesh shape was written for another number of devices.
    fix: >-
      Derive the shape from `jax.device_count()`, or edit it until its product is the first number
      in the message. To use only some devices, pass `devices=jax.devices()[:n]`. On several hosts,
      check first that `jax.process_count()` counts them all; without `jax.distributed.initialize`
      each host trains alone.
    sign: The first number is the count of accelerators that you have.
    example: |
      import jax
      from jax.experimental import mesh_utils
      from jax.sharding import Mesh

      jax.config.update("jax_num_cpu_devices", 4)

      # before
      devices = mesh_utils.create_device_mesh((1, 8))

      # after
      devices = mesh_utils.create_device_mesh((1, jax.device_count()))
      assert dict(Mesh(devices, ("data", "model")).shape) == {"data": 1, "model": 4}
  - cause: JAX sees only one device.
    fix: >-
      If the machine has several accelerators, print `jax.devices()`: install the JAX build for them
      if it lists a CPU, and check `CUDA_VISIBLE_DEVICES`. With one device, set the size of every
      mesh axis to 1, or simulate more with `jax.config.update("jax_num_cpu_devices", 8)` before
      anything else uses JAX.
    sign: The message starts with "Number of devices 1".
    when: {text: Number of devices 1, unless: [{text: '-1'}, {paste: [grok, 'self.local_mesh_config']}]}
    only: {text: Number of devices 1}
    example: |
      import jax
      from jax.experimental import mesh_utils

      # before
      mesh_utils.create_device_mesh((1, 8))

      # after
      jax.config.update("jax_num_cpu_devices", 8)
      assert [d.id for d in mesh_utils.create_device_mesh((1, 8))[0]] == list(range(8))
  - cause: The shape has a `-1`, which is not filled in as it is by `reshape`.
    fix: >-
      Compute that size yourself: `(jax.device_count() // 2, 2)` in place of `(-1, 2)`.
    sign: The tuple has a negative entry.
    when: {text: '-1'}
    only: {text: '-1'}
    example: |
      import jax

      jax.config.update("jax_num_cpu_devices", 4)

      # before
      mesh = jax.make_mesh((-1, 2), ("data", "model"))

      # after
      mesh = jax.make_mesh((jax.device_count() // 2, 2), ("data", "model"))
      assert dict(mesh.shape) == {"data": 2, "model": 2}
  - cause: Grok-1's script needs eight accelerators that together hold its weights.
    fix: >-
      Run it on such a machine, and if you have one, check that `jax.devices()` lists all eight and not a CPU.
      Setting `local_mesh_config=(1, 1)` only moves the failure, since the batch size then rounds down to 0.
    sign: The mesh comes from Grok-1's `local_mesh_config`.
    when: {paste: [grok, 'self.local_mesh_config']}
    only: {paste: [grok, 'self.local_mesh_config']}
    needs: Grok-1
references:
  - https://github.com/xai-org/grok-1/issues/38
  - https://github.com/xai-org/grok-1/issues/332
  - https://github.com/xai-org/grok-1/issues/248
tags: [sharding, config]
backgroundTag: invalid-mesh
