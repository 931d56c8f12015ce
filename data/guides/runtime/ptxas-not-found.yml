id: "c734c163d5a9"
repo: jax-ml/jax
slug: ptxas-not-found
writtenBy: model
errorMessage: "No PTX compilation provider is available. Neither ptxas/nvlink nor nvjtlink is available."
wordings:
  - "Couldn't find a suitable version of ptxas. The following locations were considered: {locations}"
  - "Couldn't invoke ptxas"
  - "Can't find ptxas binary in {cuda_dir}/bin."
  - "Couldn't get ptxas version string: {reason}"
errorClass: JaxRuntimeError
needs: an NVIDIA GPU
documentation: >-
  XLA found no usable `ptxas` in the places it searched. JAX compiles GPU code while your program
  runs, so it needs that program as well as the CUDA libraries. The driver does not include one, so
  a working `nvidia-smi` proves nothing here.
triggerScenarios: >-
  A `runtime` CUDA container image or conda's `cudatoolkit`, neither of which has the compiler
  tools. Or a local toolkit whose `bin` folder is not on `PATH`.
solutions:
  - >-
    Install `"jax[cuda12]"` without the `-local` suffix, which includes `ptxas`. In a conda
    environment, add the `cuda-nvcc` package.
  - >-
    With your own toolkit, add its `bin` folder to `PATH` and confirm that `ptxas --version` runs in
    the job's environment. In Docker, start from a `devel` image.
references:
  - https://github.com/iot-salzburg/gpu-jupyter/issues/93
  - https://github.com/NixOS/nixpkgs/pull/375186
  - https://github.com/cloudhan/jax-windows-builder/issues/19
tags: [gpu, installation]
backgroundTag: missing-dependency
