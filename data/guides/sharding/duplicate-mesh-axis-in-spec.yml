id: "02be3cbe7a8a"
repo: jax-ml/jax
slug: duplicate-mesh-axis-in-spec
writtenBy: model
errorMessage: "A single {kind} specification can map every mesh axis to at most one positional dimension, but {spec} has duplicate entries for {axes}"
errorClass: DuplicateSpecError
documentation: >-
  A mesh axis can split only one axis of an array. If it split both rows and columns, device 0 would
  hold the first diagonal block, device 1 the second, and nobody the blocks off the diagonal. The
  repeated name is at the end of the message.
triggerScenarios: >-
  The same name written twice to shard a matrix both ways. Two logical axes of one parameter mapped
  to the same mesh axis by a set of sharding rules.
solutions:
  - cause: The spec names one mesh axis for two axes of the array.
    fix: >-
      Keep the name on one array axis, and write `None` or another mesh axis for the other. Sharding
      along two array axes takes a mesh with two axes.
exampleFix: |
  import jax
  from jax.sharding import NamedSharding, PartitionSpec as P

  jax.config.update("jax_num_cpu_devices", 4)

  # before
  mesh = jax.make_mesh((4,), ("data",))
  tiles = NamedSharding(mesh, P("data", "data"))

  # after
  mesh = jax.make_mesh((2, 2), ("rows", "cols"))
  tiles = NamedSharding(mesh, P("rows", "cols"))
  assert tiles.shard_shape((8, 8)) == (4, 4)
tags: [sharding]
backgroundTag: sharding-mismatch
