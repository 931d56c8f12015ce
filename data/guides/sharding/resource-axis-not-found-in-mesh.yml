id: "25d6e1096a4a"
repo: jax-ml/jax
slug: resource-axis-not-found-in-mesh
writtenBy: model
errorMessage: "Resource axis: {axis} of {spec} is not found in mesh: {mesh_axes}."
wordings:
  - "Resource axis: {value} of {spec} is undefined."
  - "One of {what} was given the resource assignment of {spec}, but resource axis {axis} is undefined. Did you forget to declare the mesh?"
errorClass: ValueError
symptoms:
  - partition spec uses a name the mesh does not have
  - typo in a sharding axis name
  - Flax logical axis names are not mapped to the mesh
documentation: >-
  Every name in a `PartitionSpec` must be the name of an axis of the mesh. The message shows the
  unknown name first, and ends with the names that the mesh does have.
triggerScenarios: >-
  The mesh and the model use different vocabularies, such as `"data"` and `"batch"`. A model
  annotated for two mesh axes runs on a mesh with one. Logical names such as `"embed"` reach JAX
  without being translated into mesh axes.
solutions:
  - cause: >-
      The spec and the mesh use different names, or the model expects an axis that this mesh lacks.
    fix: >-
      If the mesh has that axis under another name, use that name in the spec. If it has no such
      axis, add one of size 1, as in `jax.make_mesh((n, 1), ("data", "model"))`, which splits
      nothing.
    sign: The spec has a name that is not in the mesh's list.
    when:
      text: is not found in mesh
      unless: {value: axis, holds: [embed, mlp, vocab, heads, kv, hidden, joined_kv]}
    example: |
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
  - cause: >-
      A logical axis name of a Flax model was not translated into a mesh axis.
    fix: >-
      In Linen, build the shardings with `nn.logical_to_mesh_sharding(nn.get_partition_spec(variables),
      mesh, rules)`, where `rules` pairs each logical name with a mesh axis or `None`. In NNX, create
      the model inside `with nnx.logical_axis_rules(rules):`.
    sign: >-
      The name describes a dimension of the model, such as `embed` or `mlp`.
    when: {value: axis, holds: [embed, mlp, vocab, heads, kv, hidden, joined_kv]}
    example: |
      import flax.linen as nn
      import jax
      import jax.numpy as jnp
      from jax.sharding import AxisType, PartitionSpec as P

      jax.config.update("jax_num_cpu_devices", 4)
      mesh = jax.make_mesh((4,), ("data",), axis_types=(AxisType.Auto,))
      init = nn.with_logical_partitioning(nn.initializers.ones, ("embed", "mlp"))
      variables = nn.Dense(4, kernel_init=init).init(jax.random.key(0), jnp.ones(4))

      # before
      nn.get_sharding(variables, mesh)

      # after
      rules = [("embed", None), ("mlp", "data")]
      shardings = nn.logical_to_mesh_sharding(nn.get_partition_spec(variables), mesh, rules)
      assert shardings["params"]["kernel"].spec == P(None, "data")
tags: [sharding]
backgroundTag: invalid-mesh
