id: "a4d271ac5e7a"
repo: jax-ml/jax
slug: dot-precision-not-supported-on-cpu
writtenBy: model
errorMessage: "The precision '{precision}' is not supported by dot_general on CPU"
errorClass: ValueError
documentation: >-
  A matrix product asks for a specific algorithm, and it is being compiled for the CPU, which has
  only a few. JAX stops because the CPU compiler would ignore the request without saying so.
triggerScenarios: >-
  Code tuned for a GPU, with `"TF32_TF32_F32"` or an 8-bit float algorithm, runs in CPU tests. The
  algorithm was set globally through `jax_default_matmul_precision`. JAX fell back to the CPU.
solutions:
  - >-
    Choose the algorithm by `jax.default_backend()`, with `"F32_F32_F32"` on the CPU. Rounding will
    differ between the platforms.
  - >-
    Use `"default"`, `"high"` or `"highest"`, which every platform accepts.
  - >-
    If you expected an accelerator, look at `jax.devices()` and repair the installation.
exampleFix: |
  import jax
  import jax.numpy as jnp

  a = jnp.array([[1.0, 2.0], [3.0, 4.0]])

  # before
  jnp.dot(a, a, precision="TF32_TF32_F32")

  # after
  precision = "TF32_TF32_F32" if jax.default_backend() == "gpu" else "F32_F32_F32"
  assert jnp.dot(a, a, precision=precision).tolist() == [[7, 10], [15, 22]]
tags: [cpu, lax]
backgroundTag: unsupported-on-platform
