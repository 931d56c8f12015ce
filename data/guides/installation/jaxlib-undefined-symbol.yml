id: "943128028651"
repo: jax-ml/jax
slug: jaxlib-undefined-symbol
writtenBy: model
errorMessage: "xla_extension.so: undefined symbol: {symbol}"
wordings:
  - "jaxlib/xla_extension.so, {mode}): Symbol not found: {symbol}"
errorClass: ImportError
needs: a mismatched installation
documentation: >-
  jaxlib could not be loaded, because it needs a symbol that none of the loaded shared libraries
  provides. The symbol hints at which library is wrong: `absl` is Abseil, and `cublas` is NVIDIA's.
  It cannot be fixed from Python.
triggerScenarios: >-
  A conda build of `jaxlib` beside a different build of one of its dependencies, a mix of pip and
  conda packages, or a faulty release or source build.
solutions:
  - >-
    Install JAX in a fresh environment from one source, all pip or all conda-forge.
  - >-
    Unset `LD_LIBRARY_PATH` in case it supplies an older copy of the library.
  - fix: >-
      If a clean installation fails too, that build of jaxlib is broken, and a neighbouring release
      should be tried in its place.
    install: jaxlib
references:
  - https://github.com/conda-forge/jaxlib-feedstock/issues/139
  - https://github.com/jax-ml/jax/issues/11729
  - https://github.com/jax-ml/jax/issues/6118
tags: [installation]
backgroundTag: version-mismatch
