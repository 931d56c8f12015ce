id: nvidia-driver-library-not-found
repo: jax-ml/jax
slug: nvidia-driver-library-not-found
writtenBy: model
errorMessage: "Could not load dynamic library 'libcuda.so.1'"
needs: a CUDA build without a driver
documentation: >-
  `libcuda.so.1` is the NVIDIA driver's own library, and this process cannot see it. No pip package
  or CUDA toolkit supplies a working one. `cuInit` then fails with error 303, and the GPU goes
  unused.
solutions:
  - cause: The job or container was started without a GPU driver.
    fix: >-
      Try `nvidia-smi` at the place where the program runs. A container gets the host's driver
      through `--gpus all` in Docker or `--nv` in Singularity, and a cluster job has to land on a
      GPU node. On your own computer, install the driver.
  - cause: The computer has no NVIDIA card.
    fix: >-
      Carry on with the CPU. The line then comes from a GPU build of jaxlib or TensorFlow looking
      for hardware.
references:
  - https://github.com/nf-core/proteinfold/issues/102
tags: [installation, gpu]
backgroundTag: backend-unavailable
