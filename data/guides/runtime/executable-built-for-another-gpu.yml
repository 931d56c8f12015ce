id: "ed60a4ab7bf1"
repo: jax-ml/jax
slug: executable-built-for-another-gpu
writtenBy: model
errorMessage: "executable is built for device {device} of type \"{kind}\"; cannot run it on device {other} of type \"{other_kind}\""
errorClass: JaxRuntimeError
needs: two different GPUs
documentation: >-
  GPU code is compiled for one model of card, and JAX expects all GPUs in a process to be alike. The
  two quoted names are the card it compiled for and the different card on which it was then asked to
  run.
triggerScenarios: >-
  A workstation with mixed GPUs, or a small display card next to the compute cards, and a program
  that spreads work over everything in `jax.devices()`.
solutions:
  - >-
    Expose only identical cards, for example with `CUDA_VISIBLE_DEVICES=0`. Also set
    `CUDA_DEVICE_ORDER=PCI_BUS_ID` so that the numbers agree with `nvidia-smi`.
  - >-
    To use both kinds, run a separate, independent process on each.
references:
  - https://github.com/jax-ml/jax/issues/2721
  - https://github.com/jax-ml/jax/issues/1325
  - https://github.com/jax-ml/jax/issues/12669
tags: [gpu]
backgroundTag: device-placement
