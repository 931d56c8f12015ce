id: "9e6fb74727f0"
repo: jax-ml/jax
slug: device-put-replicated-removed
writtenBy: model
errorMessage: "jax.device_put_replicated is deprecated; use jax.device_put instead. See https://docs.jax.dev/en/latest/migrate_pmap.html#drop-in-replacements for a drop-in replacement."
errorClass: AttributeError
documentation: >-
  This helper prepared inputs for `jax.pmap` by giving each array a new leading axis with one copy
  per device. It has raised `AttributeError` since JAX 0.10.0, although the message says
  "deprecated". A bare `jax.device_put` is not equivalent, because it adds no axis.
triggerScenarios: >-
  Replicating parameters or optimizer state before a `jax.pmap` training loop, directly or through a
  library's `replicate` helper.
solutions:
  - >-
    Stack one copy per device and pass the result to `jax.device_put` with a `NamedSharding` that
    splits the first axis. Apply this to every leaf with `jax.tree.map`.
  - >-
    If the step uses `jax.jit`, no extra axis is wanted: place the state with an empty
    `PartitionSpec()`, which replicates it.
  - >-
    If a training library makes the call, upgrade it, or install `jax<0.10` until it is fixed.
exampleFix: |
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
tags: [deprecations, pmap, sharding]
backgroundTag: removed-api
