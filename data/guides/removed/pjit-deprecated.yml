id: "f415f9bba9f3"
repo: jax-ml/jax
slug: pjit-deprecated
writtenBy: model
errorMessage: "jax.experimental.pjit.pjit has been deprecated. Please use `jax.jit` instead."
errorClass: DeprecationWarning
severity: warning
documentation: >-
  The code uses `pjit`, which JAX 0.8.0 deprecated; it has shared one implementation with `jax.jit`
  since the 0.4 series. Ordinary `jax.jit` partitions a computation over devices when its inputs are
  sharded.
triggerScenarios: >-
  Importing `pjit` in a training script or library written for multi-device work before the merger.
solutions:
  - cause: The code calls `pjit` where `jax.jit` now does the same.
    fix: >-
      Call `jax.jit`, and give `in_shardings` and `out_shardings` as
      `jax.sharding.NamedSharding(mesh, spec)`. To keep passing bare `PartitionSpec` values, replace
      the surrounding `with mesh:` by `with jax.set_mesh(mesh):`, which `jax.jit` consults.
exampleFix: |
  import jax
  import jax.numpy as jnp
  import numpy as np
  from jax.sharding import Mesh, NamedSharding, PartitionSpec as P

  jax.config.update("jax_num_cpu_devices", 4)
  mesh = Mesh(np.array(jax.devices()), ("data",))

  # before
  from jax.experimental.pjit import pjit

  double = pjit(lambda x: 2 * x, out_shardings=P("data"))

  # after
  double = jax.jit(lambda x: 2 * x, out_shardings=NamedSharding(mesh, P("data")))
  assert double(jnp.arange(8)).addressable_data(1).tolist() == [4, 6]
tags: [deprecations, jit, sharding]
backgroundTag: deprecated-api
