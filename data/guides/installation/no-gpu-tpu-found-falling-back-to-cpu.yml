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
explainedBy:
  - nvidia-driver-library-not-found
  - "61ffd69e5075"  # failed-call-to-cuinit
  - "4d8700527f47"  # outdated-cuda-component
  - cuda-driver-version-is-insufficient
  - nvjitlink-undefined-symbol
  - "84cecf9fa788"  # unable-to-load-cuda-library
  - "659d5a6fa57b"  # cuda-backend-failed-to-initialize
documentation: >-
  No GPU or TPU backend started, so JAX computes on the CPU. Old releases logged this even on a
  laptop that has no accelerator. Results are still correct. In those releases GPU support was a
  separate build of `jaxlib`, recognisable by a version such as `0.4.13+cuda12.cudnn89`.
triggerScenarios: >-
  The machine has no accelerator, or the CPU build of `jaxlib` is installed, perhaps because a later
  `pip install` replaced the CUDA build. Less often the driver is unreachable, as in a container
  started without GPUs or a notebook with a CPU runtime.
solutions:
  - fix: >-
      Move to a current release with `pip install -U "jax[cuda12]"`, or `"jax[tpu]"` on a TPU VM.
      Code written for the old release may need updating, and CUDA wheels exist for Linux and WSL2
      only.
    only: {platform: linux}
  - fix: >-
      To stay on the old release, install the `jaxlib` build whose version carries a `+cuda` suffix,
      from the wheel index named in that release's README. Do it last, so that no other requirement
      overwrites it.
    only: {platform: linux}
  - fix: >-
      If that build is already there, check that `nvidia-smi` works in the same shell, then rerun
      with `TF_CPP_MIN_LOG_LEVEL=0` to see why the backend was skipped.
    only: {platform: linux}
  - fix: On a machine without an accelerator, set `JAX_PLATFORMS=cpu` to silence the line.
    only: {unless: {platform: [mac, windows]}}
  - cause: JAX's wheels for macOS and native Windows compute on the CPU.
    fix: >-
      Accept the CPU and set `JAX_PLATFORMS=cpu`, which ends the warning. With an NVIDIA card on
      Windows, move the project into WSL2.
    sign: The log comes from a Mac or from Windows.
    when: {platform: [mac, windows]}
    only: {platform: [mac, windows]}
references:
  - https://github.com/jax-ml/jax/issues/17624
  - https://github.com/jax-ml/jax/issues/1418
  - https://github.com/google-research/maxim/issues/32
tags: [installation, gpu, tpu]
backgroundTag: backend-unavailable
