id: "ceef8d5e1dc8"
repo: jax-ml/jax
slug: get-mesh-inside-jit
writtenBy: model
errorMessage: "`get_mesh` can only be used outside of `jax.jit`. Maybe you want `jax.sharding.get_abstract_mesh()`?"
errorClass: ValueError
documentation: >-
  `jax.sharding.get_mesh` returns the mesh together with its devices. A traced function is meant not
  to depend on particular devices, so only the mesh's names, sizes and axis types are available
  there.
triggerScenarios: >-
  A layer looks up the current mesh to size something or to build a sharding, and is then called
  under `jax.jit`.
solutions:
  - >-
    Call `jax.sharding.get_abstract_mesh()` instead. It has `shape` and `axis_names`, and
    `NamedSharding` accepts it.
  - >-
    If you need the devices, get the mesh before calling the jitted function.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.sharding import AxisType

  jax.config.update("jax_num_cpu_devices", 2)
  mesh = jax.make_mesh((2,), ("x",), axis_types=(AxisType.Explicit,))
  jax.set_mesh(mesh)

  # before
  jax.jit(lambda v: v / jax.sharding.get_mesh().shape["x"])(jnp.float32(8))

  # after
  y = jax.jit(lambda v: v / jax.sharding.get_abstract_mesh().shape["x"])(jnp.float32(8))
  assert y == 4
tags: [sharding, jit]
backgroundTag: invalid-mesh
