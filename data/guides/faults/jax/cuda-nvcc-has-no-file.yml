id: cuda-nvcc-has-no-file
repo: jax-ml/jax
slug: cuda-nvcc-has-no-file
writtenBy: model
errorMessage: "expected str, bytes or os.PathLike object, not NoneType"
wordings:
  - "argument should be a str or an os.PathLike object where __fspath__ returns a str, not 'NoneType'"
errorClass: TypeError
shared: true
package: jax
since: 0.4.35
fixedIn: 0.4.36
when: {frames: jax/_src/lib/__init__.py, function: _try_cuda_nvcc_import}
documentation: >-
  `import jax` fails in 0.4.35 when NVIDIA's `nvidia-cuda-nvcc` wheel is installed as a namespace package, as it can
  be by `jax[cuda12]`. JAX looked for CUDA beside that package's `__file__`, which is then `None`.
workaround: >-
  Set `CUDA_ROOT` to the `site-packages/nvidia/cuda_nvcc` folder before you import JAX.
reproduction: |
  import os
  import sys
  import tempfile

  # An empty folder stands in for NVIDIA's package, which has no __init__.py.
  packages = tempfile.mkdtemp()
  os.makedirs(os.path.join(packages, "nvidia", "cuda_nvcc"))
  sys.path.append(packages)
  os.environ.pop("CUDA_ROOT", None)

  import jax.numpy as jnp

  assert jnp.ones(3).sum() == 3
references:
  - https://github.com/jax-ml/jax/pull/24684
tags: [installation, gpu]
backgroundTag: known-bug
