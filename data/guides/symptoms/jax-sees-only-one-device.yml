id: jax-sees-only-one-device
repo: jax-ml/jax
slug: jax-sees-only-one-device
writtenBy: model
title: JAX sees only one device
symptoms:
  - jax.devices() lists a single CpuDevice on a machine with many cores
  - jax.device_count() returns 1
  - Slurm job finds one GPU per node instead of all of them
  - multi-GPU machine but only cuda:0 is detected
  - jax.process_count() is 1 on every host of a multi-node job
  - other nodes' GPUs are missing from the device list
  - second graphics card is not listed
  - local_device_count is 1 on a multi-core CPU
  - only one of my GPUs is visible
  - each host trains alone in a cluster job
  - cannot use several cores for pmap or parallel chains
documentation: >-
  JAX fixes its list of devices when the backend starts. All CPU cores count as one device, and the list has
  only those GPUs that the process may see. Devices of other processes appear only after
  `jax.distributed.initialize`.
diagnostic:
  text: >-
    Run this inside the job, in every process, after any call to `jax.distributed.initialize`. A backend of
    `cpu` on a GPU machine means that JAX found no GPU at all, so check the installation and `JAX_PLATFORMS`.
    Otherwise compare the counts with what you launched.
  setup: |
    import os

    import jax
  code: |
    print("backend", jax.default_backend(), "| processes", jax.process_count())
    print("local devices", jax.local_device_count(), "| all devices", jax.device_count())
    for name in "CUDA_VISIBLE_DEVICES", "SLURM_NTASKS", "JAX_PLATFORMS":
        print(name, os.environ.get(name))
solutions:
  - cause: >-
      The program runs on the CPU, which is one device however many cores it has.
    sign: >-
      The backend is `cpu` and there is one local device.
    fix: >-
      Call `jax.config.update("jax_num_cpu_devices", 4)` before the first JAX operation.
      `numpyro.set_host_device_count(4)` has the same effect. The devices share the machine's cores and memory,
      so this allows sharding and parallel chains but adds no computing power.
    example: |
      import jax

      # before
      devices = jax.devices()
      assert len(devices) == 4, f"the devices are {devices}"

      # after
      jax.config.update("jax_num_cpu_devices", 4)
      devices = jax.devices()
      assert len(devices) == 4, f"the devices are {devices}"
  - cause: >-
      Under Slurm, `jax.distributed.initialize()` assumes one process for each GPU, but the job starts one for
      each node.
    sign: >-
      `CUDA_VISIBLE_DEVICES` lists several GPUs, `SLURM_NTASKS` is the number of nodes, and there is one local
      device.
    fix: >-
      Pass the node's GPUs, as in `jax.distributed.initialize(local_device_ids=[0, 1, 2, 3])`. Or set
      `--ntasks-per-node` to the number of GPUs, and let every task see them all. With that layout, one local
      device in each process is correct.
    needs: a GPU
  - cause: >-
      Several processes are launched, but they never call `jax.distributed.initialize`.
    sign: >-
      Every process reports a process count of 1, and as many devices in all as it has locally.
    fix: >-
      Call `jax.distributed.initialize` in every process before any other JAX call. Give it the coordinator's
      address, the number of processes and this process's rank, unless JAX can detect them, as it does under
      Slurm. Runs made without it were separate copies that shared no gradients.
    processes: 2
    example: |
      import os

      import jax

      address, rank = os.environ["COORDINATOR"], int(os.environ["RANK"])

      # before
      count = jax.device_count()
      assert count == 2, f"two processes run, but the device count is {count}"

      # after
      jax.distributed.initialize(address, num_processes=2, process_id=rank)
      count = jax.device_count()
      assert count == 2, f"two processes run, but the device count is {count}"
  - cause: >-
      `CUDA_VISIBLE_DEVICES` names a single GPU, because a script set it or the scheduler gave the task only
      one.
    sign: >-
      The printed `CUDA_VISIBLE_DEVICES` has one entry.
    fix: >-
      List all of your GPUs before Python starts, as in `CUDA_VISIBLE_DEVICES=0,1`. On a cluster, request more
      GPUs for the task and leave the variable as the scheduler sets it.
    needs: a GPU
references:
  - https://github.com/jax-ml/jax/issues/16788
  - https://github.com/jax-ml/jax/issues/28194
  - https://github.com/AI-Hypercomputer/maxtext/issues/865
tags: [distributed, config, gpu]
backgroundTag: setting-ignored
