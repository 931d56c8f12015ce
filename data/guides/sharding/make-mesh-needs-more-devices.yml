id: "6ccac8b8ef78"
repo: jax-ml/jax
slug: make-mesh-needs-more-devices
writtenBy: model
errorMessage: "Number of devices {count} must be >= the product of mesh_shape {mesh_shape}"
errorClass: ValueError
documentation: >-
  `jax.make_mesh` needs one device for every position in the mesh, and the axis sizes multiply to
  more devices than there are. Spare devices would be left out silently, but a missing one cannot be
  made up.
triggerScenarios: >-
  A tutorial written for eight devices is run on a laptop or a single GPU. The CPU counts as one
  device however many cores it has. The setting that simulates more CPU devices came after JAX had
  started.
solutions:
  - cause: >-
      The mesh has more positions than the job has devices.
    fix: >-
      Shrink it to the hardware: fix one axis and compute the other from `jax.device_count()`. If the
      devices are on several hosts, call `jax.distributed.initialize` first.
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
  - cause: >-
      Only one device was found, which is normal on a CPU.
    fix: >-
      If the machine has accelerators, first see that `jax.devices()` lists them; if it shows a CPU,
      install the JAX build for them. On a single GPU, use size 1 for each axis. For experiments on
      the CPU, put `jax.config.update("jax_num_cpu_devices", 8)` directly after `import jax`, and
      restart a notebook's kernel.
    sign: >-
      The count in the message is 1.
    when: {text: Number of devices 1}
    example: |
      import jax

      # before
      mesh = jax.make_mesh((4, 2), ("data", "model"))

      # after
      jax.config.update("jax_num_cpu_devices", 8)
      assert jax.make_mesh((4, 2), ("data", "model")).size == 8
tags: [sharding, config]
backgroundTag: invalid-mesh
