id: "8230ec63cb65"
repo: jax-ml/jax
slug: incompatible-devices-for-jitted-computation
writtenBy: model
errorMessage: "Received incompatible devices for {api_name}ted computation.{details}"
wordings:
  - "primitive arguments must be colocated on the same device, got {devices}"
  - "Devices of all `Array` inputs and outputs should be the same. Got array device ids {devices}"
  - "Pjit's devices and Array's devices should be equal. Got Pjit's device ids {devices}"
errorClass: ValueError
common: 2
symptoms:
  - one input is on the CPU and the other on the GPU
  - adding arrays that live on different GPUs fails
  - weights are on one device but the batch is on a mesh
  - mixing arrays from two meshes fails
documentation: >-
  Two parts of one jitted computation are on different devices, but it must run on a single ordered
  list of devices. An array placed with `jax.device_put` is committed to its devices, so JAX will
  not move it for you. The message names both parts (an argument, an output sharding, a sharding
  constraint or the context mesh) with their device ids and platform. The same ids in another order
  also conflict.
triggerScenarios: >-
  Parameters spread over a mesh while a batch or key is committed to one device. One input on the
  CPU and another on a GPU. Two meshes that list the devices in different orders. An array created
  before `jax.set_mesh` selected other devices.
commonSituations: >-
  Restoring a checkpoint on a machine with several GPUs, then running inference code written for
  one. A plain `a + b` raises it too, because each operation is compiled.
solutions:
  - cause: >-
      One input is committed to a single device, while the rest of the computation runs on a mesh.
    fix: >-
      Put the input with the short list of ids on the mesh: `jax.device_put(x, NamedSharding(mesh,
      P()))` copies it to every device, and takes a whole restored state too. If one device is
      enough, move everything to `jax.devices()[0]` instead.
    sign: One list of device ids has one entry and the other has several.
    when:
      text: ['device ids [0]', 'device ids [1]', 'device ids [2]', 'device ids [3]']
      value: details
      holds: 'device ids [0,'
      unless:
        - {text: context mesh}
        - {text: platform CPU, value: details, holds: [platform GPU, platform TPU]}
    example: |
      import jax
      import jax.numpy as jnp
      from jax.sharding import AxisType, NamedSharding, PartitionSpec as P

      jax.config.update("jax_num_cpu_devices", 4)
      mesh = jax.make_mesh((4,), ("data",), axis_types=(AxisType.Auto,))
      weights = jax.device_put(jnp.arange(8.0), NamedSharding(mesh, P("data")))
      inputs = jax.device_put(jnp.ones(8), jax.devices()[0])
      predict = jax.jit(lambda w, x: jnp.sum(w * x))

      # before
      predict(weights, inputs)

      # after
      inputs = jax.device_put(inputs, NamedSharding(mesh, P()))
      assert predict(weights, inputs) == 28.0
  - cause: An argument is on other devices than the mesh that `jax.set_mesh` made current.
    fix: >-
      Move it with `jax.device_put(x, NamedSharding(mesh, P()))`, using the current mesh. If it is
      meant to stay where it is, make this call outside the `with jax.set_mesh(mesh):` block.
    sign: The message mentions the context mesh.
    when: {text: context mesh}
    only: {text: context mesh}
    example: |
      import jax
      import jax.numpy as jnp
      from jax.sharding import AxisType, NamedSharding, PartitionSpec as P

      jax.config.update("jax_num_cpu_devices", 4)
      mesh = jax.make_mesh((4,), ("data",), axis_types=(AxisType.Auto,))
      restored = jax.device_put(jnp.arange(4.0), jax.devices()[0])
      jax.set_mesh(mesh)

      # before
      jax.jit(jnp.sum)(restored)

      # after
      assert jax.jit(jnp.sum)(jax.device_put(restored, NamedSharding(mesh, P()))) == 6.0
  - cause: >-
      Two inputs are each on one device, but not the same one.
    fix: >-
      Bring one to the other with `y = jax.device_put(y, x.device)`.
    sign: >-
      Both lists have a single id.
    when: {text: ["device ids [1]", "device ids [2]", "device ids [3]"], value: details, holds: "device ids [0]", unless: [{text: context mesh}, {text: platform CPU, value: details, holds: [platform GPU, platform TPU]}]}
    example: |
      import jax
      import jax.numpy as jnp

      jax.config.update("jax_num_cpu_devices", 4)
      x = jax.device_put(jnp.ones(2), jax.devices()[0])
      y = jax.device_put(jnp.ones(2), jax.devices()[1])

      # before
      x + y

      # after
      assert (x + jax.device_put(y, x.device)).tolist() == [2.0, 2.0]
  - cause: One input was placed on the CPU and another on the accelerator.
    fix: >-
      Move the CPU input with `jax.device_put`, to `jax.devices()[0]` or to a sharding on your mesh.
      To compute on the CPU instead, put all the inputs on `jax.devices("cpu")[0]`.
    sign: The two platforms differ.
    when:
      text: platform CPU
      value: details
      holds: [platform GPU, platform TPU]
      unless: {text: context mesh}
    only: {text: [platform CPU, cpu*]}
    needs: a GPU or TPU
  - cause: Two meshes hold different devices, or the same ones in another order.
    fix: >-
      Build one mesh and use it for every sharding. `jax.make_mesh` may reorder devices to suit the
      hardware, while `Mesh(jax.devices(), ...)` does not. Move an existing array with
      `jax.device_put(y, x.sharding)`.
    sign: Both lists have several ids.
    when:
      value: details
      holds: 'device ids [0,'
      unless:
        - {text: ['device ids [0]', 'device ids [1]', 'device ids [2]', 'device ids [3]']}
        - {text: context mesh}
        - {text: platform CPU, value: details, holds: [platform GPU, platform TPU]}
    only:
      unless: {text: ['device ids [0]', 'device ids [1]', 'device ids [2]', 'device ids [3]']}
    example: |
      import jax
      import jax.numpy as jnp
      from jax.sharding import Mesh, NamedSharding, PartitionSpec as P

      jax.config.update("jax_num_cpu_devices", 4)
      x = jax.device_put(jnp.arange(4), NamedSharding(Mesh(jax.devices(), ("data",)), P("data")))
      y = jax.device_put(jnp.arange(4), NamedSharding(Mesh(jax.devices()[::-1], ("data",)), P("data")))

      # before
      x + y

      # after
      assert (x + jax.device_put(y, x.sharding)).tolist() == [0, 2, 4, 6]
preventionTips:
  - >-
    `x.sharding` shows where an array is, and `x.committed` whether JAX is free to move it.
references:
  - https://github.com/Physical-Intelligence/openpi/issues/261
  - https://github.com/marin-community/levanter/issues/609
tags: [sharding, jit, transfers]
backgroundTag: device-placement
