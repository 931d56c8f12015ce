id: "f334a9ce3115"
repo: jax-ml/jax
slug: no-gpu-tpu-found-falling-back-to-cpu
writtenBy: model
errorMessage: "No GPU/TPU found, falling back to CPU. (Set TF_CPP_MIN_LOG_LEVEL=0 and rerun for more info.)"
wordings:
  - "No GPU/TPU found, falling back to CPU."
severity: warning
needs: an old release of JAX
symptoms: [GPU not detected, runs on the CPU]
documentation: >-
  No GPU or TPU backend started, so JAX computes on the CPU. Old releases logged this even on a
  laptop that has no accelerator. Results are still correct. In those releases GPU support was a
  separate build of `jaxlib`, recognisable by a version such as `0.4.13+cuda12.cudnn89`.
triggerScenarios: >-
  The machine has no accelerator, or the CPU build of `jaxlib` is installed, perhaps because a later
  `pip install` replaced the CUDA build. Less often the driver is unreachable, as in a container
  started without GPUs or a notebook with a CPU runtime.
solutions:
  - >-
    Move to a current release with `pip install -U "jax[cuda12]"`, or `"jax[tpu]"` on a TPU VM. Code
    written for the old release may need updating, and CUDA wheels exist for Linux and WSL2 only.
  - >-
    To stay on the old release, install the `jaxlib` build whose version carries a `+cuda` suffix,
    from the wheel index named in that release's README. Do it last, so that no other requirement
    overwrites it.
  - >-
    If that build is already there, check that `nvidia-smi` works in the same shell, then rerun with
    `TF_CPP_MIN_LOG_LEVEL=0` to see why the backend was skipped.
  - >-
    On a machine without an accelerator, set `JAX_PLATFORMS=cpu` to silence the line.
references:
  - https://github.com/jax-ml/jax/issues/17624
  - https://github.com/jax-ml/jax/issues/1418
  - https://github.com/google-research/maxim/issues/32
tags: [installation, gpu, tpu]
backgroundTag: backend-unavailable
