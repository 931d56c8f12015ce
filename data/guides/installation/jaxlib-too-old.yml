id: "449960f26db3"
repo: jax-ml/jax
slug: jaxlib-too-old
writtenBy: model
errorMessage: "jaxlib is version {jaxlib_version}, but this version of jax requires version >= {minimum_jaxlib_version}."
errorClass: RuntimeError
needs: a mismatched installation
symptoms: [version mismatch]
installed: {jaxlib_version: jaxlib}
documentation: >-
  The installed jaxlib is older than the minimum version that this release of `jax` requires. The
  first number is what you have and the second is the least that will do. The check runs during
  `import jax`, so any library that imports JAX fails with it.
triggerScenarios: >-
  Installing Flax, Optax or a similar library upgraded `jax` and left `jaxlib` behind, which pip
  allowed while `jax` did not declare it as a dependency. Or one came from conda and the other from
  pip.
solutions:
  - cause: >-
      `jax` was upgraded and jaxlib was left behind.
    fix: >-
      Bring `jax` and jaxlib to releases that belong together, then restart Python. Raising jaxlib
      keeps your JAX as recent as it is, and a GPU plugin has to rise with it. Lowering `jax` keeps
      a jaxlib that was built for your CUDA, but libraries on top may have to go down too. If one of
      the two came from conda, first uninstall both with both tools.
    install: jax>=0.4.13
references:
  - https://github.com/jax-ml/jax/issues/15285
tags: [installation]
backgroundTag: version-mismatch
