id: ptx-compiled-with-unsupported-toolchain
repo: jax-ml/jax
slug: ptx-compiled-with-unsupported-toolchain
writtenBy: model
errorMessage: "operation {call}GetLastError() failed: the provided PTX was compiled with an unsupported toolchain."
errorClass: JaxRuntimeError
shared: true
needs: an NVIDIA GPU
documentation: >-
  jaxlib ships a few ready-made GPU kernels, among them the one behind `jax.random`. The driver had
  to compile one of them from PTX, and that PTX comes from a newer CUDA than the driver knows.
  ColabFold prints "Not Enough GPU memory?" in front of it, but memory has nothing to do with it.
triggerScenarios: >-
  The first random number or key split, after a jaxlib built with a recent CUDA was installed on a
  machine with an old driver. Colab users met it in 2021 and 2022.
solutions:
  - cause: >-
      The NVIDIA driver is older than the CUDA that jaxlib was built with.
    fix: >-
      Update the driver; `nvidia-smi` shows the newest CUDA that it supports. If you cannot, install
      a jaxlib built for that CUDA or an earlier one, then restart Python. On Colab, reset the
      runtime and keep the JAX that comes with it.
references:
  - https://github.com/googlecolab/colabtools/issues/2452
  - https://github.com/sokrypton/ColabFold/issues/234
  - https://github.com/sokrypton/ColabFold/issues/229
  - https://github.com/jax-ml/jax/blob/cec06d116c05f0d52adfceee3d3b730fdbcb0ce5/docs/installation.md
tags: [gpu, installation]
backgroundTag: version-mismatch
