id: "10bbcddd2976"
repo: jax-ml/jax
slug: tpu-already-in-use
writtenBy: model
errorMessage: "The TPU is already in use by process with pid {pid}. Not attempting to load libtpu.so in this process."
wordings:
  - "The TPU is already in use by another process probably owned by another user."
  - "libtpu.so already in use by another process"
  - "Internal error when accessing libtpu multi-process lockfile."
  - "open({device}): Device or resource busy: Device or resource busy; Couldn't open iommu group"
  - "Error setting number simples with FAILED_PRECONDITION: ioctl failed"
errorClass: RuntimeError
needs: a TPU
documentation: >-
  A TPU chip serves one process at a time, and by default the first process to start JAX takes all
  the chips of the host. It keeps them until it exits, even when idle.
triggerScenarios: >-
  A notebook kernel or a crashed run is still alive. A script was launched from a notebook that had
  already used JAX. Or a lock file was left behind by another user.
solutions:
  - >-
    End the process with that pid. If none is given, `sudo lsof -w /dev/accel0` finds it, or
    `/dev/vfio/0` on newer TPUs.
  - >-
    Give child processes and side jobs `JAX_PLATFORMS=cpu`, so that they never ask for the chips.
  - cause: A lock file was left behind, often by another user of the machine.
    fix: If no process holds the device, remove the stale `/tmp/libtpu_lockfile`.
    sign: The message is about the lock file.
    when: {text: lockfile}
  - cause: The machine was handed over after a preemption, before the last job had let go of the chips.
    fix: >-
      Wait briefly and start the job again on all hosts. Replace the VM if its device stays busy with none of your
      processes on it.
    sign: The job had just been rescheduled, and the device is under `/dev/vfio`.
    only: {text: '/dev/vfio*'}
references:
  - https://github.com/jax-ml/jax/issues/22070
  - https://github.com/jax-ml/jax/issues/10192
  - https://github.com/vllm-project/tpu-inference/pull/2257
  - https://github.com/huggingface/transformers/issues/12434
  - https://github.com/marin-community/marin/issues/5258
tags: [tpu]
backgroundTag: backend-unavailable
