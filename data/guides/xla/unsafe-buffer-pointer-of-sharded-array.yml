id: "5777c87c879c"
repo: jax-ml/jax
slug: unsafe-buffer-pointer-of-sharded-array
writtenBy: model
errorMessage: "unsafe_buffer_pointer() is supported only for unsharded arrays."
errorClass: JaxRuntimeError
documentation: >-
  An array on several devices has a separate buffer on each of them, so there is no single address
  to return.
solutions:
  - cause: >-
      The array is spread over more than one device.
    fix: >-
      Ask each shard: `[s.data.unsafe_buffer_pointer() for s in x.addressable_shards]`. Keep `x`
      alive for as long as you use the addresses.
    example: |
      import ctypes
      import jax
      import jax.numpy as jnp
      jax.config.update("jax_num_cpu_devices", 2)
      mesh = jax.make_mesh((2,), ("x",))
      x = jax.device_put(jnp.arange(4), jax.NamedSharding(mesh, jax.P("x"))).block_until_ready()
      # before
      pointer = x.unsafe_buffer_pointer()
      # after
      pointers = [s.data.unsafe_buffer_pointer() for s in x.addressable_shards]
      assert [ctypes.c_int32.from_address(p).value for p in pointers] == [0, 2]
tags: [transfers, sharding]
backgroundTag: device-placement
