id: "5e2136558d3a"
repo: jax-ml/jax
slug: mesh-for-all-inputs-should-be-equal
writtenBy: model
errorMessage: "Mesh for all inputs should be equal. Got one mesh: {mesh} and another mesh: {other_mesh}"
errorClass: ValueError
documentation: >-
  The operands of one operation were placed on two different meshes, so an axis name has no single
  meaning for the result. Both meshes are printed. Check their `axis_types` as well as their names
  and sizes.
triggerScenarios: >-
  The data pipeline and the model each build a mesh of their own. A checkpoint is restored with the
  mesh that it was saved under.
solutions:
  - >-
    Put one operand on the other's mesh, for example with `jax.device_put(y, x.sharding)` when the
    two should be split alike.
  - >-
    Build a single mesh at start-up and hand it to the loader, the checkpoint code and the model, so
    that nothing has to be moved later.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.sharding import NamedSharding, PartitionSpec as P

  jax.config.update("jax_num_cpu_devices", 4)
  model_mesh = jax.make_mesh((4,), ("data",))
  loader_mesh = jax.make_mesh((4,), ("batch",))
  predictions = jax.device_put(jnp.full(8, 3.0), NamedSharding(model_mesh, P("data")))
  labels = jax.device_put(jnp.ones(8), NamedSharding(loader_mesh, P("batch")))

  # before
  predictions - labels

  # after
  labels = jax.device_put(labels, predictions.sharding)
  assert (predictions - labels).tolist() == [2.0] * 8
tags: [sharding]
backgroundTag: invalid-mesh
