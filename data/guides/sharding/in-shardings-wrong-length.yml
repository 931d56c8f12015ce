id: "a650df261fef"
repo: jax-ml/jax
slug: in-shardings-wrong-length
writtenBy: model
errorMessage: "{what} specification must be a tree prefix of the positional arguments tuple. In particular, {what} must either be a Sharding, a PartitionSpec, or a tuple of length equal to the number of positional arguments.{details}"
errorClass: ValueError
documentation: >-
  `in_shardings` is matched against the tuple of positional arguments, so it has to be one sharding
  for everything or a tuple with one entry per argument. Static arguments are not counted. The end
  of the message says how yours differs.
triggerScenarios: >-
  An argument was added or removed, a static argument was given an entry, or the dictionary of
  shardings for a single argument was not wrapped in a tuple.
solutions:
  - cause: The tuple of shardings does not have one entry for each positional argument.
    fix: >-
      Give one entry for each argument that is not static, with `None` where JAX should follow the
      input. With one argument, write `(shardings,)`. Or drop `in_shardings` and place the inputs
      with `jax.device_put`.
exampleFix: |
  import jax
  import jax.numpy as jnp
  import numpy as np
  from jax.sharding import Mesh, NamedSharding, PartitionSpec as P

  jax.config.update("jax_num_cpu_devices", 4)
  mesh = Mesh(jax.devices(), ("data",))
  sharding = NamedSharding(mesh, P("data"))

  def power(x, n):
      return x ** n

  # before
  jax.jit(power, static_argnums=1, in_shardings=(sharding, None))(jnp.arange(4), 2)

  # after
  y = jax.jit(power, static_argnums=1, in_shardings=(sharding,))(jnp.arange(4), 2)
  assert y.tolist() == [0, 1, 4, 9]
tags: [sharding, jit]
backgroundTag: pytree-structure-mismatch
