id: results-differ-between-runs
repo: jax-ml/jax
slug: results-differ-between-runs
writtenBy: model
title: The same code with the same seed gives different results on each run
symptoms:
  - training is not reproducible with a fixed PRNGKey
  - non-deterministic output on GPU
  - loss curves drift apart between identical runs
  - last digits change every time I run the script
  - cannot get bitwise reproducibility
  - segment_sum, scatter add or histogram varies from call to call
  - different result after restarting Python
  - two identical trainings end with different accuracy
  - seeding does not make the experiment deterministic
  - flaky numbers on the graphics card but stable on CPU
  - data order or vocabulary changes at each launch
documentation: >-
  A JAX key fixes only the numbers drawn from that key, not NumPy's generators, Python's string hashes or the order of
  the data. On a GPU, parallel additions can also run in any order, and the compiler picks kernels by timing them.
diagnostic:
  text: >-
    Print these checksums for the first training step in two separate runs. The first line that differs shows where
    the runs diverge. If only the output differs, the computation itself is not deterministic.
  setup: |
    import jax
    import jax.numpy as jnp
    import numpy as np

    params = {"w": jnp.arange(3.0)}
    batch = np.ones((2, 3), "float32")
    output = batch @ params["w"]
  code: |
    import zlib

    for name, tree in ("params", params), ("batch", batch), ("output", output):
        data = b"".join(np.asarray(leaf).tobytes() for leaf in jax.tree.leaves(tree))
        print(name, f"{zlib.crc32(data):08x}")
solutions:
  - cause: >-
      The data is shuffled or augmented by a generator that has no seed.
    sign: >-
      The checksum of the batch differs.
    fix: >-
      Seed that generator too, as in `np.random.default_rng(seed)`. `np.random.seed` does not reach a generator made
      by `default_rng()`. Python's `random` and a data loader each need their own seed.
    example: |
      import jax
      import numpy as np

      def run(rng):
          rows = rng.permutation(1000)[:8]
          return tuple(jax.random.normal(jax.random.key(0), (1000,))[rows].tolist())

      # before
      batches = {run(np.random.default_rng()) for _ in range(3)}
      assert len(batches) == 1, f"3 runs gave {len(batches)} different batches"

      # after
      batches = {run(np.random.default_rng(0)) for _ in range(3)}
      assert len(batches) == 1, f"3 runs gave {len(batches)} different batches"
  - cause: >-
      GPU kernels add in a varying order, or autotuning picks other kernels in each run.
    sign: >-
      The parameters and the batch agree, the output differs in its last digits, and CPU runs agree.
    fix: >-
      Set `XLA_FLAGS=--xla_gpu_deterministic_ops=true` in the environment before Python starts. The program can become
      slower. Expect equal results only on the same kind of GPU with the same software versions.
    needs: a GPU
  - cause: >-
      A vocabulary or a list of files takes its order from a `set` of strings, which changes with each Python process.
    sign: >-
      The batch differs after a restart, but never within one process.
    fix: >-
      Order the items with `sorted(...)`. Do the same for the results of `os.listdir` and `glob`, whose order is
      arbitrary. A model trained earlier needs the order of its own run, so save the vocabulary with it.
    example: |
      import os
      import subprocess
      import sys

      def in_new_processes(expression):
          """Evaluate it under three of the hash seeds that Python picks at random."""
          command = [sys.executable, "-S", "-c", f"print({expression})"]
          return {subprocess.check_output(command, env={**os.environ, "PYTHONHASHSEED": seed}) for seed in "123"}

      # before
      orders = in_new_processes("list(set('the cat sat on a mat'.split()))")
      assert len(orders) == 1, f"3 runs gave {len(orders)} different vocabularies"

      # after
      orders = in_new_processes("sorted(set('the cat sat on a mat'.split()))")
      assert len(orders) == 1, f"3 runs gave {len(orders)} different vocabularies"
  - cause: >-
      A key is derived from `hash(name)`, and Python salts the hash of a string in each process.
    sign: >-
      The parameters differ after a restart although the seed is fixed.
    fix: >-
      Give `jax.random.fold_in` a stable number, such as `zlib.crc32(name.encode())`. Starting Python with
      `PYTHONHASHSEED=0` also works, but setting it inside the running program does not.
    example: |
      import os
      import subprocess
      import sys
      import zlib

      import jax

      def draws(expression):
          """Draw one number in each of three runs, which have different hash seeds."""
          command = [sys.executable, "-S", "-c", f"import zlib; print({expression})"]
          tags = [subprocess.check_output(command, env={**os.environ, "PYTHONHASHSEED": seed}) for seed in "123"]
          return {jax.random.normal(jax.random.fold_in(jax.random.key(0), int(tag))).item() for tag in tags}

      # before
      weights = draws("hash('encoder') % 2**32")
      assert len(weights) == 1, f"3 runs gave {len(weights)} different weights"

      # after
      weights = draws("zlib.crc32('encoder'.encode())")
      assert len(weights) == 1, f"3 runs gave {len(weights)} different weights"
references:
  - https://github.com/google/jax/discussions/10674
  - https://github.com/marin-community/levanter/pull/1069
  - https://github.com/openxla/xla/pull/12520
tags: [random, gpu, numerics]
backgroundTag: wrong-numbers
