id: "97bc94211994"
repo: jax-ml/jax
slug: operands-in-different-memory-spaces
writtenBy: model
errorMessage: "memory_space of all inputs passed to `{operation}` must be the same. Got one operand with type: {first} and another operand with type: {second}"
errorClass: ValueError
documentation: >-
  An operation needs all its operands in the same kind of memory, and JAX does not fetch offloaded
  data on its own. The operand whose type is marked `<host>` is in host memory; an unmarked one is
  on the device.
triggerScenarios: >-
  Offloaded parameters or optimizer state are combined with activations or gradients.
solutions:
  - >-
    Bring the operand back with `jax.device_put(x, jax.memory.Space.Device)` just before it is used.
    It takes device memory while it is needed.
  - >-
    If it was not meant to be offloaded, remove the host `memory_kind` from its sharding.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.sharding import Mesh, NamedSharding, PartitionSpec as P

  mesh = Mesh(jax.devices(), ("data",))
  host = NamedSharding(mesh, P(), memory_kind="pinned_host")
  momentum = jax.device_put(jnp.ones(2), host)
  grads = jnp.array([1.0, 2.0])

  # before
  jax.jit(lambda m, g: m + g)(momentum, grads)

  # after
  update = jax.jit(lambda m, g: jax.device_put(m, jax.memory.Space.Device) + g)
  assert update(momentum, grads).tolist() == [2.0, 3.0]
tags: [transfers]
backgroundTag: device-placement
