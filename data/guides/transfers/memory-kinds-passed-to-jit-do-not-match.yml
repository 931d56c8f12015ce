id: "294c5a9bfc79"
repo: jax-ml/jax
slug: memory-kinds-passed-to-jit-do-not-match
writtenBy: model
errorMessage: "Memory kinds passed to jax.jit does not match memory kind on the respective arg. Got jit memory kind: {pjit_in_s.memory_kind}, arg memory kind: {arg_s.memory_kind} for arg type: {arg.aval}"
errorClass: ValueError
documentation: >-
  An argument's memory kind, such as `device` or `pinned_host`, differs from the one that
  `in_shardings` of `jax.jit` declares. `jax.jit` does not move an input between memory kinds, even
  an uncommitted one.
solutions:
  - cause: >-
      An array was offloaded to the host, or was meant to be, and the function declares the other
      memory kind.
    fix: >-
      Move it first with `jax.device_put(x, sharding)`, using the sharding given to `in_shardings`.
      Or declare the memory kind that it has, with `sharding.with_memory_kind(...)`.
    sign: >-
      The message names two memory kinds.
    example: |
      import jax
      import jax.numpy as jnp
      from jax.sharding import Mesh, NamedSharding, PartitionSpec as P

      on_device = NamedSharding(Mesh(jax.devices(), ("data",)), P(), memory_kind="device")
      offloaded = jax.device_put(jnp.ones(2), on_device.with_memory_kind("pinned_host"))
      double = jax.jit(lambda x: 2 * x, in_shardings=on_device)

      # before
      double(offloaded)

      # after
      assert double(jax.device_put(offloaded, on_device)).tolist() == [2.0, 2.0]
  - cause: >-
      The argument's device reports no memory kind at all, as was seen with JAX 0.4.21 on a
      TPU.
    fix: >-
      Put the argument on the TPU with `jax.device_put` and the function's sharding before the call.
    sign: >-
      The argument's memory kind is `None`.
    when: {text: "arg memory kind: None"}
references:
  - https://github.com/erfanzar/EasyDeL/issues/117
tags: [transfers, sharding]
backgroundTag: device-placement
