id: "84cecf9fa788"
repo: jax-ml/jax
slug: unable-to-load-cuda-library
writtenBy: model
errorMessage: "Unable to load {name}. Is it installed?"
wordings:
  - "operation {call} failed: The cuSPARSE library was not found."
  - "operation {call} failed: Error loading CUDA libraries. GPU will not be used."
errorClass: RuntimeError
common: 2
needs: an NVIDIA GPU
explainedBy:
  - nvjitlink-undefined-symbol
documentation: >-
  JAX could not open the named NVIDIA library. Before it uses a GPU, it asks each of CUDA, cuDNN,
  cuFFT, cuPTI, cuBLAS and cuSPARSE for its version. The file is often there: loading also fails
  when one of its own dependencies resolves to a different CUDA installation. JAX then usually falls
  back to the CPU.
triggerScenarios: >-
  `LD_LIBRARY_PATH` points at a system CUDA toolkit whose libraries get mixed with those from pip.
  Or a `-local` extra was installed on a machine that lacks the library.
commonSituations: >-
  A cluster with `module load cuda`, a CUDA base image, or a shell profile that exports
  `/usr/local/cuda/lib64`.
solutions:
  - cause: The library is not installed.
    fix: >-
      Run `pip install -U "jax[cuda12]"`, which fetches the whole set, a few gigabytes. To rely on
      the system toolkit alone, install `"jax[cuda12-local]"` in a fresh environment and make sure
      that the path covers cuDNN and CUPTI too.
    sign: >-
      `pip list` has no `nvidia-` package for the library in the message.
  - cause: A system CUDA on `LD_LIBRARY_PATH` gets mixed with pip's libraries.
    fix: >-
      Run `unset LD_LIBRARY_PATH` in the shell, or unload the CUDA module, and start Python again.
      JAX prefers pip's libraries since 0.4.19 and opens them by full path since 0.6.2, but cuSPARSE
      still finds `libnvJitLink` through that variable. If other software needs it, put pip's folder
      with that file at its front; changing `os.environ` inside the program is too late. With a
      `-local` extra, keep the variable and check that it covers the library.
    sign: The library is cuSPARSE or cuSOLVER, and `echo $LD_LIBRARY_PATH` shows a CUDA folder.
    when: {text: [cuSPARSE, cuSOLVER], unless: {paste: Unable to load CUDA}}
references:
  - https://github.com/jax-ml/jax/issues/29843
  - https://github.com/jax-ml/jax/issues/28929
  - https://github.com/jax-ml/jax/issues/30050
  - https://github.com/michael-0brien/cryojax/issues/559
  - https://github.com/jax-ml/jax/pull/28977
  - https://github.com/jax-ml/jax/blob/cec06d116c05f0d52adfceee3d3b730fdbcb0ce5/jax_plugins/cuda/__init__.py
tags: [installation, gpu]
backgroundTag: missing-dependency
