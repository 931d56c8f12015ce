id: "25d6e1096a4a"
repo: jax-ml/jax
slug: resource-axis-not-found-in-mesh
writtenBy: model
errorMessage: "Resource axis: {axis} of {spec} is not found in mesh: {mesh_axes}."
wordings:
  - "Resource axis: {value} of {spec} is undefined."
errorClass: ValueError
documentation: >-
  Every name in a `PartitionSpec` must be the name of an axis of the mesh. The message shows the
  unknown name first, and ends with the names that the mesh does have.
triggerScenarios: >-
  The mesh and the model use different vocabularies, such as `"data"` and `"batch"`. A model
  annotated for two mesh axes runs on a mesh with one. Logical names such as `"embed"` reach JAX
  without being translated into mesh axes.
solutions:
  - >-
    Add the missing axis to the mesh. Giving it size 1 satisfies the spec without splitting
    anything.
  - >-
    Rename the entry in the spec to one of `mesh.axis_names`, or replace it with `None` to keep that
    array axis whole.
  - >-
    If the name is a logical axis from a library such as Flax, apply the library's axis rules to the
    spec before you build a `NamedSharding` from it.
exampleFix: |
  import jax
  from jax.sharding import NamedSharding, PartitionSpec as P

  jax.config.update("jax_num_cpu_devices", 4)
  kernel_spec = P("data", "model")

  # before
  mesh = jax.make_mesh((4,), ("data",))
  sharding = NamedSharding(mesh, kernel_spec)

  # after
  mesh = jax.make_mesh((4, 1), ("data", "model"))
  sharding = NamedSharding(mesh, kernel_spec)
  assert sharding.shard_shape((8, 6)) == (2, 6)
tags: [sharding]
backgroundTag: invalid-mesh
