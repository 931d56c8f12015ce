id: "a52c481434cb"
repo: jax-ml/jax
slug: mesh-ndim-differs-from-axis-names
writtenBy: model
errorMessage: "Mesh requires the ndim of its first argument (`devices`) to equal the length of its second argument (`axis_names`), but got devices.ndim == {ndim} and len(axis_names) == {count}."
errorClass: ValueError
documentation: >-
  `Mesh` takes its shape from the array of devices and needs one name for each axis of that array.
  `jax.devices()` is a flat list, so as it stands it can carry only one name.
triggerScenarios: >-
  A flat device list passed with two axis names. A name added to the configuration without a
  matching entry in the mesh shape.
solutions:
  - cause: A flat list of devices was given several axis names.
    fix: >-
      Reshape it to one axis for each name, for example `np.array(jax.devices()).reshape(2, -1)`. An
      axis of size 1 is allowed.
    sign: >-
      `devices.ndim` is 1.
    when: {text: devices.ndim == 1, unless: {function: make_mesh}}
    example: |
      import jax
      import numpy as np
      from jax.sharding import Mesh

      jax.config.update("jax_num_cpu_devices", 4)

      # before
      mesh = Mesh(jax.devices(), ("data", "model"))

      # after
      mesh = Mesh(np.array(jax.devices()).reshape(2, -1), ("data", "model"))
      assert mesh.shape["model"] == 2
  - cause: >-
      The shape and the names given to `jax.make_mesh` differ in length.
    fix: >-
      Pass one size for each name, with 1 for an axis that should split nothing: `jax.make_mesh((4, 1),
      ("data", "model"))`.
    sign: >-
      The traceback goes through `make_mesh`.
    when: {function: make_mesh, unless: {text: len(axis_names) == 1}}
    example: |
      import jax

      jax.config.update("jax_num_cpu_devices", 4)

      # before
      mesh = jax.make_mesh((4,), ("data", "model"))

      # after
      assert dict(jax.make_mesh((4, 1), ("data", "model")).shape) == {"data": 4, "model": 1}
  - cause: >-
      A multi-dimensional device array got a single axis name, perhaps two names inside one string.
    fix: >-
      Pass a tuple with a separate string for each axis, as in `("data", "model")`. If you want one
      axis, pass the flat `jax.devices()`.
    sign: >-
      `len(axis_names)` is 1.
    when: {text: len(axis_names) == 1}
    only: {text: len(axis_names) == 1}
    example: |
      import jax
      import numpy as np
      from jax.sharding import Mesh

      jax.config.update("jax_num_cpu_devices", 4)
      devices = np.array(jax.devices()).reshape(2, 2)

      # before
      mesh = Mesh(devices, ("data, model"))

      # after
      assert dict(Mesh(devices, ("data", "model")).shape) == {"data": 2, "model": 2}
tags: [sharding]
backgroundTag: invalid-mesh
