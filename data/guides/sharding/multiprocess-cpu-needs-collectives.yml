id: "5b597d39ba3d"
repo: jax-ml/jax
slug: multiprocess-cpu-needs-collectives
writtenBy: model
errorMessage: "Multiprocess computations aren't implemented on the CPU backend."
errorClass: JaxRuntimeError
needs: several processes
documentation: >-
  The computation spans CPU devices in several processes, and the CPU backend was started without a
  library for communication between them. If you expected GPUs or TPUs, the real problem is that JAX
  fell back to the CPU.
triggerScenarios: >-
  `jax.distributed.initialize` on nodes where the accelerator was not found, or a CPU cluster on a
  release in which no collectives are selected by default.
solutions:
  - >-
    Print `jax.devices()` in every process. If accelerators are missing, repair the installation or
    the job's resource request.
  - >-
    For a CPU cluster, call `jax.config.update("jax_cpu_collectives_implementation", "gloo")` in
    each process before anything uses a device.
references:
  - https://github.com/jax-ml/jax/issues/11182
  - https://github.com/netket/netket/pull/1679
tags: [distributed, cpu]
backgroundTag: multi-process-setup
