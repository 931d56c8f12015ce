id: "bb6c920a1b2d"
repo: jax-ml/jax
slug: unknown-flags-in-xla-flags
writtenBy: model
errorMessage: "Unknown flags in XLA_FLAGS: {flags}"
wordings:
  - "Unknown flag in XLA_FLAGS: {flag}"
documentation: >-
  XLA parses the `XLA_FLAGS` environment variable when a backend starts and ends the whole process
  on a flag that it does not know. No Python exception is raised, so a notebook shows only a dead
  kernel. The hint about `TF_XLA_FLAGS` that may follow is meant for TensorFlow.
triggerScenarios: >-
  A tuning flag from an older guide or container image has been removed from XLA. A TPU flag was put
  in this variable. Or a flag is misspelt, or has a space in place of its `=`.
solutions:
  - cause: The flag has been removed from XLA, or is misspelt.
    fix: >-
      Delete the listed flags from `XLA_FLAGS`, or correct their spelling. If you did not set them,
      search your launch script, Dockerfile and imported packages for that name.
    sign: The flag came from an older guide, image or project.
    example: |
      import os
      import jax

      # before
      os.environ["XLA_FLAGS"] = "--xla_gpu_enable_async_collectives=true --xla_force_host_platform_device_count=2"
      jax.devices()

      # after
      os.environ["XLA_FLAGS"] = "--xla_force_host_platform_device_count=2"
      assert jax.device_count() == 2
  - cause: A TPU flag is in `XLA_FLAGS`.
    fix: >-
      Move flags that begin with `--xla_tpu_` to `LIBTPU_INIT_ARGS`, which only the TPU runtime
      reads. Delete any other flag that the message lists.
    sign: A listed flag begins with `--xla_tpu_`.
    when: {text: xla_tpu_*}
    only: {text: xla_tpu_*}
    example: |
      import os
      import jax

      # before
      os.environ["XLA_FLAGS"] = "--xla_tpu_enable_async_collective_fusion=true"
      jax.devices()

      # after
      os.environ["LIBTPU_INIT_ARGS"] = "--xla_tpu_enable_async_collective_fusion=true"
      assert jax.numpy.arange(4).sum() == 6
  - cause: A space stands between a flag and its value.
    fix: Join them with `=`, as in `--xla_force_host_platform_device_count=4`.
    sign: The message lists a real flag without its value.
    when: {text: [xla_force_host_platform_device_count, xla_dump_to], unless: {text: [xla_force_host_platform_device_count=*,
            xla_dump_to=*]}}
    example: |
      import os
      import jax

      # before
      os.environ["XLA_FLAGS"] = "--xla_force_host_platform_device_count 4"
      jax.devices()

      # after
      os.environ["XLA_FLAGS"] = "--xla_force_host_platform_device_count=4"
      assert jax.device_count() == 4
references:
  - https://github.com/jax-ml/jax/issues/15616
  - https://github.com/jax-ml/jax/issues/13148
tags: [xla, config]
backgroundTag: invalid-configuration
