id: cuda-driver-version-is-insufficient
repo: jax-ml/jax
slug: cuda-driver-version-is-insufficient
writtenBy: model
errorMessage: "There was an error before creating cudnn handle (35): cudaErrorInsufficientDriver : CUDA driver version is insufficient for CUDA runtime version"
wordings:
  - "operation {call} failed: CUDA driver version is insufficient for CUDA runtime version"
needs: an NVIDIA GPU
documentation: >-
  The CUDA libraries installed with JAX need a newer NVIDIA driver than the machine has. pip
  installs the libraries but never the driver. `DNN library initialization failed` usually follows.
solutions:
  - cause: The driver is too old for this major version of CUDA.
    fix: >-
      Update it: on Linux, CUDA 12 needs driver 525 or later and CUDA 13 needs 580. If `nvidia-smi`
      shows a driver between those and you installed `jax[cuda13]`, make a new environment with
      `"jax[cuda12]"`.
    only: {unless: {release: [driver<525, 'driver>=525,<580']}}
  - cause: The driver predates CUDA 12.
    fix: >-
      Install driver 525 or later on the host. Until then only an old JAX built for CUDA 11 can use
      the card.
    sign: The driver's version is below 525.
    when: {release: driver<525}
    only: {release: driver<525}
  - cause: The driver runs CUDA 12, and the libraries are for CUDA 13.
    fix: >-
      Make a new environment with the `cuda12` extra in place of `cuda13`, or raise the driver to
      580.
    sign: The driver's version lies from 525 to 579.
    when: {release: 'driver>=525,<580'}
    only: {release: 'driver>=525,<580'}
references:
  - https://github.com/jthlab/phlash/issues/31
  - https://github.com/jax-ml/jax/blob/cec06d116c05f0d52adfceee3d3b730fdbcb0ce5/docs/installation.md
  - https://github.com/martinpacesa/BindCraft/issues/5
tags: [gpu, installation]
backgroundTag: version-mismatch
