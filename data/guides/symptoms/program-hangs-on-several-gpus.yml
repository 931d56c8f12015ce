id: program-hangs-on-several-gpus
repo: jax-ml/jax
slug: program-hangs-on-several-gpus
writtenBy: model
title: The program hangs on several GPUs, but runs on one
symptoms:
  - multi-GPU job freezes on the first step
  - all cards sit at 100% utilization and nothing happens
  - pmap or psum stalls on a single machine
  - NCCL all-reduce deadlock
  - sharded jit never returns
  - works with CUDA_VISIBLE_DEVICES=0 only
  - dual RTX 4090 workstation locks up
  - one node is fine and two nodes are stuck
  - shard_map with a while_loop hangs
  - GPUs look busy but no data moves between them
documentation: >-
  On NVIDIA GPUs, JAX runs collectives such as `psum` through NCCL, and each GPU waits until the others' data
  arrives. A link that does not deliver, or a device that never joins, therefore stalls the program. A waiting GPU
  can show full utilization.
diagnostic:
  text: >-
    Run this alone in a new process, with `NCCL_DEBUG=INFO` in the environment. If the last line never comes, the
    connection between the devices is at fault and your model is not. If it does come, look for a collective that
    only some devices reach.
  setup: |
    import jax
    import numpy as np

    jax.config.update("jax_num_cpu_devices", 2)
  code: |
    print("devices", jax.device_count(), "processes", jax.process_count(), flush=True)
    ones = np.ones(jax.local_device_count(), "float32")
    total = jax.pmap(lambda x: jax.lax.psum(x, "i"), "i")(ones)
    print("sum over the devices", total.addressable_data(0).item(), flush=True)
solutions:
  - cause: >-
      Peer-to-peer transfers over PCIe do not work on this machine, often because of the IOMMU or Access Control
      Services (ACS).
    sign: >-
      The diagnostic hangs on a single machine.
    fix: >-
      Start the program with `NCCL_P2P_DISABLE=1`, which sends the data through shared host memory. The results are
      the same, but communication can be slower. To get the direct path back, ask the administrator about `iommu=pt`
      or turning ACS off, which weakens the isolation between devices.
    needs: several GPUs
  - cause: >-
      NCCL picks a network interface that is up but does not reach the other nodes.
    sign: >-
      The diagnostic works within each node and hangs across nodes, and NCCL's log names the wrong interface.
    fix: >-
      Set `NCCL_SOCKET_IFNAME` on every node to the interface that connects them, such as `eth0`. A firewall must
      also let through the TCP ports that NCCL opens.
    needs: a GPU cluster
  - cause: >-
      A loop inside `jax.shard_map` or `jax.pmap` holds a collective, and each device decides by its own data when
      to stop.
    sign: >-
      The diagnostic passes, and the loop takes different numbers of steps on different shards.
    fix: >-
      Combine the condition across the devices, for example with `jax.lax.pmax(error, axis_name) > tolerance`. All
      of them then run as many steps as the slowest, so the extra steps must be harmless or masked.
    example: |
      import jax
      import jax.numpy as jnp

      jax.config.update("jax_num_cpu_devices", 2)

      def steps_on_each_device(unfinished):
          def solve(error):  # a psum in the body is left out, so that this cannot hang
              return jax.lax.while_loop(lambda s: unfinished(s[1]), lambda s: (s[0] + 1, s[1] / 2), (0, error))[0]

          return jax.pmap(solve, "i")(jnp.array([2.0, 16.0])).tolist()

      # before
      steps = steps_on_each_device(lambda error: error > 1)
      assert steps == [4, 4], f"the devices would enter the collective {steps} times"

      # after
      steps = steps_on_each_device(lambda error: jax.lax.pmax(error, "i") > 1)
      assert steps == [4, 4], f"the devices would enter the collective {steps} times"
references:
  - https://github.com/NVIDIA/nccl/issues/631
  - https://github.com/NVIDIA/nccl-tests/issues/117
  - https://docs.nvidia.com/deeplearning/nccl/user-guide/docs/troubleshooting/networking_troubleshooting.html
tags: [gpu, distributed]
backgroundTag: hang
