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
  - >-
    Reshape the devices to one axis for each name, for example `np.array(jax.devices()).reshape(2,
    -1)`. An axis of size 1 is allowed.
  - >-
    Use `jax.make_mesh((2, 2), ("data", "model"))`, which takes sizes and lays out the devices
    itself. Recent releases make its axes `Explicit` unless you pass `axis_types`, whereas those of
    `Mesh` are `Auto`.
exampleFix: |
  import jax
  import numpy as np
  from jax.sharding import Mesh

  jax.config.update("jax_num_cpu_devices", 4)

  # before
  mesh = Mesh(jax.devices(), ("data", "model"))

  # after
  mesh = Mesh(np.array(jax.devices()).reshape(2, -1), ("data", "model"))
  assert mesh.shape["model"] == 2
tags: [sharding]
backgroundTag: invalid-mesh
