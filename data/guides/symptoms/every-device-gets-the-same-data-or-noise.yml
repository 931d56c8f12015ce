id: every-device-gets-the-same-data-or-noise
repo: jax-ml/jax
slug: every-device-gets-the-same-data-or-noise
writtenBy: model
title: Every device gets the same data or the same noise
symptoms:
  - identical dropout masks on all GPUs
  - pmap or shard_map returns the same random samples on each device
  - all hosts load the same batch in multi-node training
  - generated samples repeat once for every device
  - duplicate examples in the global batch
  - more TPU hosts do not improve training
  - each card or replica draws the same random numbers
  - every rank or worker reads the same examples
  - data is not sharded across processes
  - augmentation is identical on all cores
  - shards of the dataset overlap
documentation: >-
  Every device and every process runs the same program, so the same key or seed gives them all the same numbers.
  JAX neither mixes a device's position into a key nor divides a dataset between processes.
diagnostic:
  text: >-
    Run this on the noise and on the example numbers of one step, each with one row for each device. With
    several processes, collect the rows first with `process_allgather` from `jax.experimental.multihost_utils`.
    Equal rows point to a shared key or loader, and scattered repeats to shuffles that disagree.
  setup: |
    import jax
    import jax.numpy as jnp
    import numpy as np

    jax.config.update("jax_num_cpu_devices", 4)
    ids = jnp.arange(8).reshape(4, 2)
    noise = jax.pmap(lambda row: jax.random.normal(jax.random.key(0), row.shape))(ids)
  code: |
    for name, x in {"noise": noise, "example numbers": ids}.items():
        rows = np.asarray(x).reshape(len(x), -1)
        print(f"{name}: {len(np.unique(rows, axis=0))} distinct rows of {len(rows)},",
              f"{len(np.unique(rows))} distinct values of {rows.size}")
solutions:
  - cause: >-
      One key is replicated to all devices of a `jax.shard_map` or `jax.pmap`.
    sign: >-
      The noise has one distinct row.
    fix: >-
      Derive a key for each device with `jax.random.fold_in(key, jax.lax.axis_index("data"))`. Passing in the
      rows of `jax.random.split(key, n)` works too. Keep the shared key for initializing replicated parameters,
      which must be equal everywhere.
    example: |
      import jax
      import jax.numpy as jnp
      import numpy as np
      from jax.sharding import Mesh, PartitionSpec as P

      jax.config.update("jax_num_cpu_devices", 4)
      mesh = Mesh(jax.devices(), ("data",))

      def run(f):
          mapped = jax.shard_map(f, mesh=mesh, in_specs=(P(), P("data")), out_specs=P("data"))
          return np.asarray(jax.jit(mapped)(jax.random.key(0), jnp.zeros(4)))

      # before
      def add_noise(key, x):
          return x + jax.random.normal(key, x.shape)

      y = run(add_noise)
      assert len(set(y)) == 4, f"the four devices drew {y}"

      # after
      def add_noise(key, x):
          key = jax.random.fold_in(key, jax.lax.axis_index("data"))
          return x + jax.random.normal(key, x.shape)

      y = run(add_noise)
      assert len(set(y)) == 4, f"the four devices drew {y}"
  - cause: >-
      Every process reads the whole dataset in the same order.
    sign: >-
      The example numbers of one process are repeated in the rows of all the others.
    fix: >-
      Give each process its own slice, `rows[jax.process_index()::jax.process_count()]`, or use the loader's
      sharding option. Trim the slices to one length, so that all processes take the same number of steps. An
      epoch then has fewer steps, which matters for a schedule.
    processes: 2
    example: |
      import os

      import jax
      import numpy as np
      from jax.experimental.multihost_utils import process_allgather

      jax.distributed.initialize(os.environ["COORDINATOR"], 2, int(os.environ["RANK"]))
      rows = np.random.default_rng(0).permutation(8)

      # before
      batch = process_allgather(rows[:4], tiled=True)
      assert sorted(batch) == list(range(8)), f"the global batch has the examples {batch}"

      # after
      mine = rows[jax.process_index() :: jax.process_count()]
      batch = process_allgather(mine[:4], tiled=True)
      assert sorted(batch) == list(range(8)), f"the global batch has the examples {batch}"
  - cause: >-
      Each process shuffles with a seed of its own and then takes its slice, so the slices overlap.
    sign: >-
      The rows differ, but within an epoch some examples come twice and others never.
    fix: >-
      Seed the shuffle with the same number in all processes, such as the epoch, and let only the slice depend
      on the rank. Seeds for augmentation should still differ between processes.
    example: |
      import numpy as np

      def epoch_rows(seed, rank):
          return np.random.default_rng(seed).permutation(16)[rank::4]

      epoch = 0

      # before
      seen = np.concatenate([epoch_rows(epoch + rank, rank) for rank in range(4)])
      assert sorted(seen) == list(range(16)), f"the epoch covers {len(set(seen))} of the 16 examples"

      # after
      seen = np.concatenate([epoch_rows(epoch, rank) for rank in range(4)])
      assert sorted(seen) == list(range(16)), f"the epoch covers {len(set(seen))} of the 16 examples"
tags: [random, distributed, sharding]
backgroundTag: wrong-numbers
