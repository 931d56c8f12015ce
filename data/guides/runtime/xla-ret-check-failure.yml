id: "4996ea1b7487"
repo: jax-ml/jax
slug: xla-ret-check-failure
writtenBy: model
errorMessage: "RET_CHECK failure ({location}) {condition}"
errorClass: JaxRuntimeError
needs: a program that meets a compiler bug
explainedBy:
  - "dc8699b867fd"  # loaded-runtime-cudnn-version-mismatch
  - cuda-driver-version-is-insufficient
  - cudnn-handle-symbol-not-found
  - cuda-get-error-string-symbol-not-found
  - could-not-load-cuda-library
  - "d4e8b26ff069"  # could-not-create-cudnn-handle
  - "fe977a958190"  # failed-to-create-cublas-handle
documentation: >-
  One of XLA's internal assertions did not hold. The brackets give a place in its C++ source and the
  rest is the condition that was expected to be true. It is not a check of your arguments, and
  usually means either a compiler bug or a GPU library that failed to start a moment earlier.
triggerScenarios: >-
  An unusual combination of operations, layouts or shardings that this release mishandles; an
  experimental `XLA_FLAGS` setting; or, when even a tiny program fails, a broken CUDA installation.
solutions:
  - >-
    Read the log above the assertion. If cuDNN or cuBLAS reported a failure there, fix that, since
    the assertion is only its consequence.
  - >-
    Run without `XLA_FLAGS` and on the newest JAX. If the error arrived with an upgrade, go back to
    the previous release for now.
  - >-
    Cut the program down to the function that fails and report it with the whole message.
    `XLA_FLAGS=--xla_dump_to=DIR` saves the compiler's input, which reveals the structure of your
    model.
references:
  - https://github.com/jax-ml/jax/issues/22484
  - https://github.com/jax-ml/jax/issues/13504
  - https://github.com/jax-ml/jax/issues/11882
tags: [xla]
backgroundTag: internal-invariant
