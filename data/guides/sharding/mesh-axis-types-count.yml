id: "38d2d80fbf65"
repo: jax-ml/jax
slug: mesh-axis-types-count
writtenBy: model
errorMessage: "Number of axis names should match the number of axis_types. Got axis_names={axis_names} and axis_types={axis_types}"
errorClass: ValueError
documentation: >-
  `axis_types` needs one entry for each axis name. A single type is not repeated for you.
triggerScenarios: >-
  One `AxisType` is passed for a mesh with several axes, or an axis was added to the names alone.
solutions:
  - cause: >-
      `axis_types` does not have one entry for each axis name.
    fix: >-
      Repeat the type, as in `(AxisType.Auto,) * len(names)`. To mix modes, list the types in the
      order of the names.
exampleFix: |
  import jax
  from jax.sharding import AxisType

  jax.config.update("jax_num_cpu_devices", 2)
  names = ("data", "model")

  # before
  mesh = jax.make_mesh((2, 1), names, axis_types=(AxisType.Auto,))

  # after
  mesh = jax.make_mesh((2, 1), names, axis_types=(AxisType.Auto,) * len(names))
  assert mesh.auto_axes == names
tags: [sharding]
backgroundTag: invalid-mesh
