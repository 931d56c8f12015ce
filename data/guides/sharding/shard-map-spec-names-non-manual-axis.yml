id: "b46a16b6e426"
repo: jax-ml/jax
slug: shard-map-spec-names-non-manual-axis
writtenBy: model
errorMessage: "shard_map {prefix}_specs argument must refer to an axis marked as manual ({manual_axes}), but:\n\n{msgs}\n\nCheck the {prefix}_specs values passed to shard_map."
errorClass: ValueError
documentation: >-
  `in_specs` and `out_specs` may mention only the mesh axes that `shard_map` maps over. Those are
  all of the mesh's axes unless `axis_names` narrows them, and the message lists them in
  parentheses.
triggerScenarios: >-
  `axis_names` was added to make the map partial, while the specs still describe the array's full
  sharding.
solutions:
  - >-
    Replace the other axes with `None` in the specs. The compiler goes on handling their sharding
    inside the function.
  - >-
    If the function should see pieces along that axis too, add it to `axis_names`.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.sharding import AxisType, PartitionSpec as P

  jax.config.update("jax_num_cpu_devices", 4)
  mesh = jax.make_mesh((2, 2), ("x", "y"), axis_types=(AxisType.Auto,) * 2)
  jax.set_mesh(mesh)
  a = jnp.ones((4, 4))

  def run(spec):
      f = jax.shard_map(lambda v: v * 2, in_specs=spec, out_specs=spec, axis_names={"x"})
      return jax.jit(f)(a)

  # before
  run(P("x", "y"))

  # after
  assert run(P("x", None)).sum() == 32
tags: [shard-map]
backgroundTag: invalid-mesh
