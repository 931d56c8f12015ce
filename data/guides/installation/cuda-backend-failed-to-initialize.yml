id: "659d5a6fa57b"
repo: jax-ml/jax
slug: cuda-backend-failed-to-initialize
writtenBy: model
errorMessage: "CUDA backend failed to initialize: {err} (Set TF_CPP_MIN_LOG_LEVEL=0 and rerun for more info.)"
wordings:
  - "CUDA backend failed to initialize: {err}"
severity: warning
needs: an NVIDIA GPU
explainedBy:
  - nvidia-driver-library-not-found
  - "61ffd69e5075"  # failed-call-to-cuinit
  - "4d8700527f47"  # outdated-cuda-component
  - cuda-driver-version-is-insufficient
  - nvjitlink-undefined-symbol
  - "84cecf9fa788"  # unable-to-load-cuda-library
documentation: >-
  A CUDA build of JAX is installed and a GPU is visible, but starting the backend failed, so the
  program continues on the CPU. The text after the colon is the reason. It mostly names an NVIDIA
  library that is missing or older than the one JAX was compiled with.
triggerScenarios: >-
  The installed CUDA has another major version than the `jaxlib` build, or PyTorch or TensorFlow
  replaced the `nvidia-` packages with older ones. A driver too old for that CUDA has the same
  effect.
commonSituations: >-
  A hosted notebook whose image changed while its install cell kept old pins.
solutions:
  - >-
    In a new environment, run `pip install -U "jax[cuda12]"`, which brings matching CUDA libraries.
    If cuSPARSE or cuSOLVER still fails to load, start Python with `LD_LIBRARY_PATH` unset.
  - cause: The driver is too old for this CUDA.
    fix: >-
      If the reason mentions the driver, compare `nvidia-smi` with what the wheels need: version 525
      for CUDA 12 and 580 for CUDA 13.
    sign: The driver is below 525.
    when: {release: driver<525}
    only: {release: driver<580}
  - >-
    If JAX is only imported by a program that computes with another framework, the line does not
    affect that framework and is unlikely to be why it fails.
preventionTips:
  - >-
    Start long jobs with `assert jax.default_backend() == "gpu"`, so that they stop at once instead
    of crawling on the CPU.
references:
  - https://github.com/magenta/mt3/issues/145
  - https://github.com/jax-ml/jax/issues/18027
  - https://github.com/jax-ml/jax/issues/20519
tags: [installation, gpu]
backgroundTag: backend-unavailable
