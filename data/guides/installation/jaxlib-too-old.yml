id: "449960f26db3"
repo: jax-ml/jax
slug: jaxlib-too-old
writtenBy: model
errorMessage: "jaxlib is version {jaxlib_version}, but this version of jax requires version >= {minimum_jaxlib_version}."
errorClass: RuntimeError
needs: a mismatched installation
symptoms: [version mismatch]
documentation: >-
  Each `jax` release requires a minimum `jaxlib` version, and the installed `jaxlib` is
  older. The first number is what you have and the second is the least that will do. The check runs
  during `import jax`, so any library that imports JAX fails with it.
triggerScenarios: >-
  Installing Flax, Optax or a similar library upgraded `jax` and left `jaxlib` behind, which pip
  allowed while `jax` did not declare it as a dependency. Or one came from conda and the other from
  pip.
solutions:
  - >-
    Upgrade the pair together with `pip install -U jax jaxlib`, or `pip install -U "jax[cuda12]"` if
    you use an NVIDIA GPU, and start a fresh interpreter.
  - >-
    If the old `jaxlib` must stay, for instance because it is built for your CUDA version, install
    the `jax` of the same number. Repeat that pin in the command that installs other libraries, so
    that pip picks releases of them that accept it.
  - >-
    In a conda environment, uninstall both packages with both tools and reinstall them with just
    one.
references:
  - https://github.com/jax-ml/jax/issues/15285
tags: [installation]
backgroundTag: version-mismatch
