id: "9e6fb74727f0"
repo: jax-ml/jax
slug: device-put-replicated-removed
writtenBy: model
errorMessage: "jax.device_put_replicated is deprecated; use jax.device_put instead. See https://docs.jax.dev/en/latest/migrate_pmap.html#drop-in-replacements for a drop-in replacement."
errorClass: AttributeError
documentation: >-
  The code calls `jax.device_put_replicated`, which has raised `AttributeError` since JAX 0.10.0,
  although the message says "deprecated". It prepared inputs for `jax.pmap` by giving each array a
  new leading axis with one copy per device. A bare `jax.device_put` is not equivalent, because it
  adds no axis.
triggerScenarios: >-
  Replicating parameters or optimizer state before a `jax.pmap` training loop, directly or through a
  library's `replicate` helper.
solutions:
  - cause: Your code replicates its state with the removed helper.
    fix: >-
      For `jax.pmap`, stack one copy of each leaf per device and pass it to `jax.device_put` with a
      `NamedSharding` that splits the first axis; `flax.jax_utils.replicate` in a current Flax does
      the same. For a `jax.jit` step, add no axis and use an empty `PartitionSpec()`. The old call
      runs only on a JAX before 0.10.
    sign: You call `jax.device_put_replicated` yourself.
    when: {source: device_put_replicated, unless: {frames: flax/jax_utils.py}}
    install: jax<0.10
    example: |
      import jax
      import jax.numpy as jnp
      import numpy as np
      from jax.sharding import Mesh, NamedSharding, PartitionSpec as P

      jax.config.update("jax_num_cpu_devices", 4)
      devices = jax.local_devices()
      params = {"w": jnp.array([1.0, 2.0])}

      # before
      replicated = jax.device_put_replicated(params, devices)

      # after
      per_device = NamedSharding(Mesh(np.array(devices), ("d",)), P("d"))
      replicated = jax.tree.map(lambda p: jax.device_put(jnp.stack([p] * len(devices)), per_device), params)
      assert jax.pmap(lambda p: p["w"].sum())(replicated).tolist() == [3.0] * 4
  - cause: An older Flax calls it from `replicate`.
    fix: Upgrade Flax past 0.12.6; the call to `flax.jax_utils.replicate` can stay as it is.
    sign: The frame above `deprecations.py` is in `flax/jax_utils.py`.
    when: {frames: flax/jax_utils.py}
    install: flax>0.12.6
    needs: an older Flax
references:
  - https://github.com/jax-ml/jax/blob/main/CHANGELOG.md
tags: [deprecations, pmap, sharding]
backgroundTag: removed-api
