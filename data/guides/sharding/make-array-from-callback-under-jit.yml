id: "a8023bca4a57"
repo: jax-ml/jax
slug: make-array-from-callback-under-jit
writtenBy: model
errorMessage: "jax.make_array_from_callback cannot be called within a traced context."
errorClass: UnexpectedTracerError
documentation: >-
  This function builds an array by copying real data to each device, and the callback returned
  tracers, which have none. Despite the class of the exception, nothing has leaked.
triggerScenarios: >-
  A helper that shards a batch or parameters is called inside `jax.jit` or another transformation.
solutions:
  - >-
    Inside compiled code, request the placement with `jax.lax.with_sharding_constraint`.
  - >-
    Build the array before the call and pass it in as an argument.
exampleFix: |
  import jax
  import jax.numpy as jnp
  import numpy as np
  from jax.sharding import Mesh, NamedSharding, PartitionSpec as P

  jax.config.update("jax_num_cpu_devices", 4)
  mesh = Mesh(jax.devices(), ("data",))
  sharding = NamedSharding(mesh, P("data"))

  # before
  @jax.jit
  def spread(x):
      return jax.make_array_from_callback(x.shape, sharding, lambda index: x[index])

  spread(jnp.arange(8.0))

  # after
  @jax.jit
  def spread(x):
      return jax.lax.with_sharding_constraint(x, sharding)

  assert spread(jnp.arange(8.0)).addressable_shards[0].data.shape == (2,)
tags: [sharding, jit]
backgroundTag: concrete-value-required
