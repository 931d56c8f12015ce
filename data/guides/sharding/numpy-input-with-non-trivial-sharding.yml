id: "0bed9d659890"
repo: jax-ml/jax
slug: numpy-input-with-non-trivial-sharding
writtenBy: model
errorMessage: "Passing non-trivial shardings for numpy inputs is not allowed. To fix this error, either specify a replicated sharding explicitly or use `jax.make_array_from_process_local_data(...)` to convert your host local numpy inputs to a jax.Array which you can pass to jit. If the numpy input is the same on each process, then you can use `jax.make_array_from_callback(...) to create a `jax.Array` which you can pass to jit. Got arg type: {type}"
wordings:
  - "Passing non-trivial shardings for numpy inputs is not allowed. To fix this error, either specify a replicated sharding explicitly or use `jax.make_array_from_process_local_data(...)` to convert your host local numpy inputs to a jax.Array which you can pass to jit. If the numpy input is the same on each process, then you can use `jax.make_array_from_callback(...) to create a `jax.Array` which you can pass to jit. Got arg shape: {shape}, arg value: {arg}"
  - "Passing non-trivial shardings for numpy inputs is not allowed. To fix this error, either specify a replicated sharding explicitly or use `jax.experimental.multihost_utils.host_local_array_to_global_array(...)` to convert your host local numpy inputs to a jax.Array which you can pass to pjit. If the numpy input is the same on each process, then you can use `jax.make_array_from_callback(...) to create a `jax.Array` which you can pass to pjit. Please see the jax.Array migration guide for more information https://jax.readthedocs.io/en/latest/jax_array_migration.html#handling-of-host-local-inputs-to-pjit-like-batch-etc. Got arg shape: {shape}, arg value: {arg}"
errorClass: ValueError
needs: several hosts
documentation: >-
  With more than one process, a NumPy argument is ambiguous: it could be the whole global array or
  only this process's share. `jax.jit` therefore accepts one only when its entry in `in_shardings`
  is fully replicated.
triggerScenarios: >-
  Batches go straight from a data loader into a step whose `in_shardings` splits the batch axis,
  which is allowed in a single process.
solutions:
  - >-
    If each process loads its own examples, assemble the global batch with
    `jax.make_array_from_process_local_data(sharding, local_batch)`. The step then sees the combined
    batch size.
  - >-
    If every process holds the same full array, use `jax.make_array_from_callback(x.shape, sharding,
    lambda index: x[index])`.
  - >-
    For a small input that is the same everywhere, declare it replicated with `P()`.
exampleFix: |
  import jax
  import numpy as np
  from jax.sharding import Mesh, NamedSharding, PartitionSpec as P

  jax.distributed.initialize()
  by_rows = NamedSharding(Mesh(jax.devices(), ("data",)), P("data"))
  step = jax.jit(lambda batch: batch.sum(), in_shardings=by_rows)
  local_batch = np.ones(jax.device_count(), np.float32)

  # before
  step(local_batch)

  # after
  batch = jax.make_array_from_process_local_data(by_rows, local_batch)
  assert step(batch) == len(local_batch) * jax.process_count()
references:
  - https://github.com/jax-ml/jax/pull/28009
tags: [distributed, jit, sharding]
backgroundTag: multi-process-setup
