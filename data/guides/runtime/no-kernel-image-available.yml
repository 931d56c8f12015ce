id: "b864ea446a33"
repo: jax-ml/jax
slug: no-kernel-image-available
writtenBy: model
errorMessage: "no kernel image is available for execution on the device"
wordings:
  - "Failed to load in-memory CUBIN (compiled for a different GPU?)."
  - "Failed to load PTX text as a module: {error}"
errorClass: JaxRuntimeError
needs: an NVIDIA GPU
explainedBy:
  - "f347b6cd6d81"  # ptxas-too-old
documentation: >-
  The driver was handed GPU code that it cannot load on this card. Either the code was built for
  other GPU generations, or it came from a toolkit newer than the driver understands. PyTorch and
  other CUDA programs can report the same thing, so check that the traceback is JAX's.
triggerScenarios: >-
  A driver older than the CUDA tools in the environment, a card newer than the installed JAX, or a
  card too old for the wheels.
solutions:
  - >-
    Update the NVIDIA driver, then install the current `"jax[cuda12]"`, which covers compute
    capability 5.2 and up. The CUDA 13 wheels begin at 7.5.
  - >-
    If the driver is fixed, use a toolkit no newer than the CUDA version in `nvidia-smi`. On Hopper
    (H100) and newer cards, avoid CUDA 12.0 to 12.6.2, whose `ptxas` can give wrong results. On old
    releases `XLA_FLAGS=--xla_gpu_force_compilation_parallelism=1` also works, with slower
    compilation.
  - >-
    If the failing kernel belongs to an extension, rebuild that extension for your card's
    architecture.
references:
  - https://github.com/jax-ml/jax/issues/11967
  - https://github.com/jax-ml/jax/issues/17976
  - https://github.com/jax-ml/jax/issues/18577
  - https://github.com/openxla/xla/pull/19927
tags: [gpu, installation]
backgroundTag: version-mismatch
