id: "958398e2a2f6"
repo: google/orbax
slug: cannot-serialize-host-local-array
writtenBy: model
errorMessage: "Cannot serialize host local jax.Array (ParamInfo=[name={info.name},value_typestr={info.value_typestr}],\
  \ jax.Array=[value={v},shape={v.shape},dtype={v.dtype},sharding={v.sharding},device={v.device}]) in multi-host\
  \ setting. Arrays like this are typically obtained using pmap. Consider using fully_replicated_host_local_array_to_global_array\
  \ in orbax/checkpoint/utils.py to convert your arrays into serializable objects. Array.sharding: {v.sharding}"
documentation: >-
  With several processes, Orbax saves global arrays, of which each host writes its share. This array lives
  on one host's devices only, so Orbax cannot tell how the hosts' copies relate.
solutions:
  - cause: >-
      An array was made without a global sharding, as a step counter, a PRNG key or the output of
      `pmap` is.
    fix: >-
      If all hosts hold the same value, convert it to NumPy with `jax.device_get` (after taking `x[0]` of
      `pmap` state); the first host's copy is saved. If the hosts hold different parts, build a global array
      with `jax.make_array_from_process_local_data`.
    processes: 2
    example: |
      import os
      from pathlib import Path

      import jax
      import jax.numpy as jnp
      import orbax.checkpoint as ocp

      jax.distributed.initialize(os.environ["COORDINATOR"], 2, int(os.environ["RANK"]))
      params = {"w": jnp.array([1.0, 2.0])}
      path = Path("ckpt").resolve()
      checkpointer = ocp.StandardCheckpointer()

      # before
      checkpointer.save(path, params)
      checkpointer.wait_until_finished()

      # after
      params = jax.device_get(params)
      checkpointer.save(path, params)
      checkpointer.wait_until_finished()
      restored = checkpointer.restore(path, params)
      assert restored["w"].tolist() == [1.0, 2.0]
references:
  - https://github.com/google/orbax/issues/731
tags: [distributed]
backgroundTag: checkpoint-coordination
