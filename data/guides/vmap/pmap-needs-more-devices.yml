id: "a6009eb0dd5a"
repo: jax-ml/jax
slug: pmap-needs-more-devices
writtenBy: model
errorMessage: "compiling computation that requires {needed} logical devices, but only {available} XLA devices are available (num_replicas={replicas})"
wordings:
  - "compiling computation `{name}` that requires {nreps} replicas, but only {xb.device_count(backend)} XLA devices are available."
  - "compiling computation that requires {needed} logical devices, but only {available} XLA devices are available (num_replicas={replicas}, num_partitions={partitions})"
  - "compiling computation that requires {needed} replicas, but only {available} XLA devices are available"
errorClass: ValueError
runOn: ["0.6.2"]
symptoms:
  - pmap
  - pmap over a batch larger than the number of GPUs fails
  - pmap example for eight cores fails on one CPU
  - forgot to split the batch per device before pmap
documentation: >-
  The mapped axis of `jax.pmap` is longer than the number of devices. Each index of that axis gets
  its own device; `jax.pmap` does not divide a batch among them. The first number is the length of
  that axis (the product of the lengths for nested maps) and the second is how many devices JAX
  found. From JAX 0.8, where `jax.pmap` is built on `jax.shard_map`, the same mistake surfaces as
  "cannot select an axis to squeeze out" or as a size that does not divide evenly.
triggerScenarios: >-
  A batch passed without reshaping it for the devices. Code written for eight accelerators run on
  fewer. An accelerator that was not detected, which leaves a single CPU device.
commonSituations: >-
  TPU notebooks run on another runtime, and more parallel MCMC chains than devices.
solutions:
  - cause: The batch was not split into one slice for each device.
    fix: >-
      Reshape it to `(jax.local_device_count(), -1, ...)`; the batch size must divide evenly. The
      function then gets a slice of the batch, so one written for a single item needs
      `jax.pmap(jax.vmap(f))`. On one device, `jax.jit(jax.vmap(f))` takes any length.
    sign: The first number in the message is your batch size.
    example: |
      import jax
      import jax.numpy as jnp

      jax.config.update("jax_num_cpu_devices", 2)
      batch = jnp.arange(8.0)

      # before
      jax.pmap(jnp.square)(batch)

      # after
      shards = batch.reshape(jax.local_device_count(), -1)
      assert jax.pmap(jnp.square)(shards).tolist() == [[0, 1, 4, 9], [16, 25, 36, 49]]
  - cause: JAX found fewer devices than the code was written for.
    fix: >-
      Print `jax.devices()`. If an accelerator is missing, check the installation and
      `CUDA_VISIBLE_DEVICES`. To simulate eight devices on a CPU, set
      `XLA_FLAGS=--xla_force_host_platform_device_count=8` before JAX starts.
    sign: The first number is a device count, such as 8, and the second is often 1.
    example: |
      import jax
      import jax.numpy as jnp

      import os

      # before
      jax.pmap(jnp.square)(jnp.arange(4))

      # after
      os.environ["XLA_FLAGS"] = "--xla_force_host_platform_device_count=4"  # before the first array
      assert jax.pmap(jnp.square)(jnp.arange(4)).tolist() == [0, 1, 4, 9]
references:
  - https://github.com/jax-ml/jax/issues/13137
  - https://github.com/pymc-devs/pymc/issues/4288
tags: [pmap]
backgroundTag: device-placement
