id: "fc96a96431da"
repo: jax-ml/jax
slug: varying-axes-should-be-manual
writtenBy: model
errorMessage: "Axes mentioned in `manual_axis_type` field of ShapedArray should be of type `Manual`. Got manual_axis_type={manual_type} with axis: {axis} of type {axis_type}"
wordings:
  - "Axes mentioned in `vma` field of ShapedArray should be of type `Manual`. Got axis: {value} of type {type}"
errorClass: ValueError
documentation: >-
  Within `jax.shard_map`, a value's type notes the mesh axes along which it differs between devices,
  and the mesh in that type must mark those axes `Manual`. An operation attached a mesh in which the
  named axis is still `Auto` or `Explicit`, normally the mesh object from outside the mapped
  function.
triggerScenarios: >-
  `jax.lax.with_sharding_constraint` with a `NamedSharding` built on the outer mesh is called in the
  body of `jax.shard_map`.
solutions:
  - >-
    Inside the mapped function, constrain with a bare `PartitionSpec` that names only axes which are
    not mapped. It is resolved against the mesh as seen from inside.
  - >-
    If every mesh axis is mapped, delete the constraint, since the compiler has nothing left to
    partition.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.sharding import AxisType, NamedSharding, PartitionSpec as P

  jax.config.update("jax_num_cpu_devices", 4)
  mesh = jax.make_mesh((2, 2), ("data", "model"), axis_types=(AxisType.Auto,) * 2)

  def run(constraint):
      def layer(x):
          return jax.lax.with_sharding_constraint(2 * x, constraint)

      mapped = jax.shard_map(layer, mesh=mesh, in_specs=P("data"), out_specs=P("data"), axis_names={"data"})
      return jax.jit(mapped)(jnp.ones((4, 4)))

  # before
  run(NamedSharding(mesh, P(None, "model")))

  # after
  assert run(P(None, "model")).sum() == 32.0
tags: [shard-map, sharding]
backgroundTag: sharding-mismatch
