id: "a780783c100f"
repo: jax-ml/jax
slug: pmap-axis-size-differs-from-devices
writtenBy: model
errorMessage: "Leading axis size of input to pmapped function must equal the number of local devices passed to pmap. Got axis_size={axis_size}, num_local_devices={count}.\n(Local devices available to pmap: {devices})"
errorClass: ValueError
runOn: ["0.6.2"]
documentation: >-
  When `jax.pmap` is given `devices`, it uses all of those that belong to this process, one for each
  index of the mapped axis. `axis_size` is the length that your input has there, and it is not the
  number of such devices.
triggerScenarios: >-
  Data split for one device count while `devices` lists another. A missing device axis, so that the
  batch size is taken for it. A short final batch.
solutions:
  - >-
    Derive the leading axis from the same list, as in `x.reshape(len(devices), -1)`, counting only
    this process's devices. Pad or drop a batch that does not divide.
  - >-
    If there are fewer slices than devices on a single host, pass only that many, `devices[:n]`. The
    rest stay idle.
exampleFix: |
  import jax
  import jax.numpy as jnp

  jax.config.update("jax_num_cpu_devices", 4)
  devices = jax.devices()[:2]
  total = jax.pmap(jnp.sum, devices=devices)
  data = jnp.arange(8)

  # before
  total(data.reshape(4, -1))

  # after
  assert total(data.reshape(len(devices), -1)).tolist() == [6, 22]
tags: [pmap]
backgroundTag: device-placement
