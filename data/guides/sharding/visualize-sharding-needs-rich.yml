id: "14dea8fa6c91"
repo: jax-ml/jax
slug: visualize-sharding-needs-rich
writtenBy: model
errorMessage: "`visualize_sharding` requires `rich` to be installed."
errorClass: ValueError
documentation: >-
  JAX draws a sharding with the `rich` package, which it does not install for you.
triggerScenarios: >-
  `jax.debug.visualize_array_sharding` is called in an environment that has only JAX.
solutions:
  - cause: >-
      `rich` is not installed.
    fix: >-
      Run `pip install rich` and restart Python. Without it, `x.addressable_shards` gives the same
      facts: each shard's `device` and `index`.
    example: |
      import jax
      import jax.numpy as jnp
      from jax.sharding import AxisType, NamedSharding, PartitionSpec as P

      jax.config.update("jax_num_cpu_devices", 4)
      mesh = jax.make_mesh((4,), ("data",), axis_types=(AxisType.Auto,))
      x = jax.device_put(jnp.arange(8), NamedSharding(mesh, P("data")))

      # before
      jax.debug.visualize_array_sharding(x)

      # after
      starts = {shard.device.id: shard.index[0].start for shard in x.addressable_shards}
      assert starts == {0: 0, 1: 2, 2: 4, 3: 6}
tags: [sharding]
backgroundTag: missing-dependency
