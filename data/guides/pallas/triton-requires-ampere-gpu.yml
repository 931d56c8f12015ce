id: "5c207494a921"
repo: jax-ml/jax
slug: triton-requires-ampere-gpu
writtenBy: model
errorMessage: "Triton support is only enabled for Ampere GPUs (compute capability 8.0) and up, but got compute capability {capability}."
errorClass: JaxRuntimeError
needs: an NVIDIA GPU older than Ampere
documentation: >-
  XLA compiles Triton kernels, including those written in Pallas, only for NVIDIA GPUs of compute
  capability 8.0 or higher. The last number is your card's: 7.5 is a T4 or an RTX 20 series card,
  7.0 a V100, 6.0 a P100. It is a property of the chip, which no driver or CUDA upgrade changes.
triggerScenarios: >-
  A `pallas_call`, or a library's Triton attention, is run on an older card.
commonSituations: >-
  The T4 that free notebook services hand out.
solutions:
  - >-
    Run on an Ampere or later GPU, such as an A100, an L4 or an RTX 30 series card.
    `jax.devices()[0].compute_capability` shows what you have.
  - >-
    If a library launches the kernel, pick its XLA implementation of that layer, which works on
    older cards but more slowly.
  - >-
    To learn Pallas or check a kernel's results, pass `interpret=True` to `pl.pallas_call`. Timings
    taken that way mean nothing.
references:
  - https://github.com/jax-ml/jax/issues/26799
tags: [pallas, gpu]
backgroundTag: unsupported-on-platform
