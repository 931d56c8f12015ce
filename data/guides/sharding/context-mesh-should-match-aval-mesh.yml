id: "20c0c9d0452d"
repo: jax-ml/jax
slug: context-mesh-should-match-aval-mesh
writtenBy: model
errorMessage: "For primitive {primitive}, context mesh {context_mesh} should match the aval mesh {array_mesh} for shape {type}. This error occurs at source:  {source}"
errorClass: ValueError
documentation: >-
  An array remembers the mesh that it was placed on, which the message calls the aval mesh. An
  operation met this array while a different mesh was current. Meshes differ if their axis names,
  sizes or axis types do, even on the same devices.
triggerScenarios: >-
  Data was loaded on one mesh and is used after `jax.set_mesh` selected another. One mesh came from
  `Mesh(...)` with `Auto` axes and the other from `jax.make_mesh` with `Explicit` axes.
solutions:
  - cause: An array is on another mesh than the current one.
    fix: >-
      Move it with `jax.device_put(x, NamedSharding(mesh, spec))` before the computation. Or run
      that part under the array's own mesh, using `with jax.set_mesh(x.sharding.mesh):`.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.sharding import NamedSharding, PartitionSpec as P

  jax.config.update("jax_num_cpu_devices", 4)
  loading_mesh = jax.make_mesh((4,), ("data",))
  mesh = jax.make_mesh((2, 2), ("data", "model"))
  weights = jax.device_put(jnp.ones(8), NamedSharding(loading_mesh, P("data")))
  jax.set_mesh(mesh)
  decay = jax.jit(lambda w: 0.5 * w)

  # before
  decay(weights)

  # after
  weights = jax.device_put(weights, NamedSharding(mesh, P("data")))
  assert decay(weights).sum() == 4.0
tags: [sharding]
backgroundTag: invalid-mesh
