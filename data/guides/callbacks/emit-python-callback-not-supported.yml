id: "0b0312906b04"
repo: jax-ml/jax
slug: emit-python-callback-not-supported
writtenBy: model
errorMessage: "`EmitPythonCallback` not supported on {platform} backend."
errorClass: ValueError
needs: a plugin backend such as Apple Metal
documentation: >-
  The function being compiled contains a Python callback, and the backend named in the message does
  not support callbacks. JAX supports them only on CPU, CUDA, ROCm and TPU, and in JAX 0.12.1 on
  oneAPI. The callback may be in a library rather than in your code.
triggerScenarios: >-
  `jax.pure_callback` or `io_callback` on an Apple GPU. Equinox's run-time checks, which Diffrax
  uses in its solvers. A sampler's progress bar.
solutions:
  - >-
    Run on the CPU by setting `JAX_PLATFORMS=cpu` before Python starts. Callbacks work there,
    without the accelerator's speed.
  - >-
    Turn off the feature that needs the callback, such as the progress bar. For Equinox's checks set
    `EQX_ON_ERROR=nan`, so that a failed one gives NaN in place of an error. With `off`, a Diffrax
    solve that ran out of steps returns a plausible wrong number.
  - >-
    Split your function at the callback, and call the Python code between two jitted parts.
references:
  - https://github.com/jax-ml/jax/issues/20375
  - https://github.com/patrick-kidger/diffrax/issues/279
  - https://github.com/tillahoffmann/jax-mps/issues/230
tags: [callbacks, metal]
backgroundTag: unsupported-on-platform
