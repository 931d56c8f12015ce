id: "6ccac8b8ef78"
repo: jax-ml/jax
slug: make-mesh-needs-more-devices
writtenBy: model
errorMessage: "Number of devices {count} must be >= the product of mesh_shape {mesh_shape}"
errorClass: ValueError
symptoms:
  - make_mesh asks for more GPUs than I have
  - sharding tutorial for eight devices fails on my laptop
  - cannot build a mesh on a single CPU
documentation: >-
  The axis sizes given to `jax.make_mesh` multiply to more devices than JAX found. Every position in
  the mesh needs a device of its own, whereas spare devices would be left out silently.
triggerScenarios: >-
  A tutorial written for eight devices is run on a laptop or a single GPU. The CPU counts as one
  device however many cores it has. The setting that simulates more CPU devices came after JAX had
  started.
solutions:
  - cause: >-
      The mesh shape needs more devices than the job has.
    fix: >-
      Make the mesh fit the hardware: set the size of one axis and compute the other from
      `jax.device_count()`. If the devices are on several hosts, call `jax.distributed.initialize`
      first.
    sign: >-
      More than one device was found.
    example: |
      import jax

      jax.config.update("jax_num_cpu_devices", 4)

      # before
      mesh = jax.make_mesh((4, 2), ("data", "model"))

      # after
      mesh = jax.make_mesh((jax.device_count() // 2, 2), ("data", "model"))
      assert mesh.devices.shape == (2, 2)
  - cause: JAX found one device, as it does on a CPU unless more are requested before it starts.
    fix: >-
      To simulate devices, put `jax.config.update("jax_num_cpu_devices", 8)` directly after `import
      jax`, and restart. A count in `XLA_FLAGS` is ignored once JAX has listed devices or made an
      array. If the machine has accelerators and `jax.devices()` shows a CPU, install their JAX
      build; on one GPU, use size 1 for each axis.
    sign: The count in the message is 1.
    when: {text: Number of devices 1}
    only: {text: Number of devices 1}
    example: |
      import jax

      # before
      mesh = jax.make_mesh((4, 2), ("data", "model"))

      # after
      jax.config.update("jax_num_cpu_devices", 8)
      assert jax.make_mesh((4, 2), ("data", "model")).size == 8
tags: [sharding, config]
backgroundTag: invalid-mesh
