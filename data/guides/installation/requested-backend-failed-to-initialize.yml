id: "b5f7c8c50449"
repo: jax-ml/jax
slug: requested-backend-failed-to-initialize
writtenBy: model
errorMessage: "Backend '{platform}' failed to initialize: {error}. Available backends are {backends}"
wordings:
  - "Backend '{platform}' failed to initialize: {error}"
  - "Requested backend {platform}, but it failed to initialize: {error}"
errorClass: RuntimeError
needs: an accelerator backend that fails to start
explainedBy:
  - "4d8700527f47"  # outdated-cuda-component
  - cuda-driver-version-is-insufficient
  - nvjitlink-undefined-symbol
  - "84cecf9fa788"  # unable-to-load-cuda-library
documentation: >-
  The code asked by name for a backend that failed quietly when JAX started. JAX repeats the reason
  that it stored then. It does not try again within the same process, so a repair takes effect only
  after a restart.
triggerScenarios: >-
  `jax.devices("tpu")` on a machine without `libtpu` or without a TPU. In older releases, a request
  for `cuda` with unusable CUDA libraries, or for the retired `tpu_driver` backend on Colab.
solutions:
  - fix: >-
      Repair what the quoted reason names, most often by installing the right extra (`"jax[tpu]"` or
      `"jax[cuda12]"`), and restart the interpreter.
    only: {platform: linux}
  - >-
    If the code only wants to know whether an accelerator exists, test `jax.default_backend()`,
    which does not require any particular one.
  - fix: >-
      If the backend is `tpu_driver`, delete the `setup_tpu()` call and use a TPU VM runtime with a
      current JAX, which finds the chips by itself.
    only: {text: tpu_driver}
  - cause: The backend does not exist for macOS or native Windows.
    fix: >-
      Ask for `cpu`, or for no backend in particular. The TPU and CUDA packages cannot be installed
      there.
    sign: The traceback is from a Mac or from Windows.
    when: {platform: [mac, windows]}
    only: {platform: [mac, windows]}
references:
  - https://github.com/jax-ml/jax/issues/8243
  - https://github.com/jax-ml/jax/issues/8472
  - https://github.com/googlecolab/colabtools/issues/4481
tags: [installation, tpu, gpu]
backgroundTag: backend-unavailable
