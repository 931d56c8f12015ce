id: "4d8700527f47"
repo: jax-ml/jax
slug: outdated-cuda-component
writtenBy: model
errorMessage: "Outdated {name} installation found.\nVersion JAX was built against: {build_version}\nMinimum supported: {min_supported}\nInstalled version: {runtime_version}\n{requirement}"
wordings:
  - "Package: {name}\nVersion JAX was built against: {build_version}\nMinimum supported: {min_supported_version}\nInstalled version: {runtime_version}"
  - "Found {name} version {version}, but JAX was built against version {build_version}, which is newer. The copy of {name} that is installed must be at least as new as the version against which JAX was built."
  - "Unable to use CUDA because of the following issues with CUDA components:"
errorClass: RuntimeError
needs: an NVIDIA GPU
documentation: >-
  JAX loaded the named NVIDIA library and found it older than it supports. Versions are packed into
  integers: CUDA `12010` is 12.1 and cuDNN `8907` is 8.9.7. The installed version is that of the
  copy which was loaded first, not necessarily the newest one on the disk.
triggerScenarios: >-
  Another framework pinned the `nvidia-` packages below what JAX needs, or loaded its copy first. Or
  there are no such packages, and the system's or conda's library is old.
solutions:
  - >-
    Upgrade the named library's package, for example with `pip install -U "jax[cuda12]"
    nvidia-cudnn-cu12`. Since jaxlib 0.4.19 these packages take precedence over `LD_LIBRARY_PATH`,
    so a newer toolkit there does not help while they are installed. With a `-local` extra, update
    that toolkit.
  - cause: PyTorch holds the library at an older version, or loaded its own first.
    fix: >-
      If PyTorch or TensorFlow insists on the older library, install its CPU build, or choose a JAX
      release of about the same age. Calling `jax.devices()` before `import torch` helps where each
      has its own copy.
    sign: PyTorch appears in the paste.
    when: [{release: torch}, {paste: torch}]
  - >-
    `JAX_SKIP_CUDA_CONSTRAINTS_CHECK=1` turns the check off in recent releases, at the risk of
    crashes or wrong results.
references:
  - https://github.com/jax-ml/jax/issues/18027
  - https://github.com/jax-ml/jax/issues/18009
  - https://github.com/conda-forge/jax-feedstock/issues/149
  - https://github.com/jax-ml/jax/issues/18032
  - https://github.com/jax-ml/jax/blob/cec06d116c05f0d52adfceee3d3b730fdbcb0ce5/jax_plugins/cuda/__init__.py
tags: [installation, gpu]
backgroundTag: version-mismatch
