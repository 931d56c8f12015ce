id: cuda-nvcc-has-no-file
repo: jax-ml/jax
slug: cuda-nvcc-has-no-file
writtenBy: model
errorMessage: "expected str, bytes or os.PathLike object, not NoneType"
wordings:
  - "argument should be a str or an os.PathLike object where __fspath__ returns a str, not 'NoneType'"
errorClass: TypeError
needsEvidence: true
runOn: [0.4.35]
documentation: >-
  JAX 0.4.35 locates CUDA through `nvidia.cuda_nvcc.__file__` during `import jax`. That is `None`
  when NVIDIA's package is installed as a namespace package. Release 0.4.36 allows for it.
solutions:
  - cause: JAX 0.4.35 has met a `cuda_nvcc` package without an `__init__.py`.
    fix: >-
      Move to a later JAX. To keep 0.4.35, set `CUDA_ROOT` to the `site-packages/nvidia/cuda_nvcc`
      folder, which JAX then takes without asking the package.
    sign: The traceback goes through `_cuda_path`.
    when: {function: [_try_cuda_nvcc_import, _cuda_path], frames: jax}
    install: jax>=0.4.36
    example: |
      import os
      import sys
      import tempfile
      from pathlib import Path

      # stands in for NVIDIA's package, which has no __init__.py
      site = tempfile.mkdtemp()
      nvcc = Path(site, "nvidia", "cuda_nvcc")
      nvcc.mkdir(parents=True)
      sys.path.append(site)

      # before
      import jax

      # after
      os.environ["CUDA_ROOT"] = str(nvcc)
      import jax

      assert jax.numpy.arange(4).sum() == 6
references:
  - https://github.com/jax-ml/jax/pull/24684
tags: [installation, gpu]
backgroundTag: version-mismatch
