id: "21deb624f656"
repo: jax-ml/jax
slug: jax-requires-newer-ml-dtypes
writtenBy: model
errorMessage: "JAX requires ml_dtypes version 0.5 or newer; installed version is {version}."
wordings:
  - "JAX requires ml_dtypes version 0.2.0 or newer; installed version is {version}."
errorClass: ValueError
needs: a mismatched installation
installed: {version: ml-dtypes}
documentation: >-
  The installed `ml_dtypes` is older than this JAX requires. JAX takes `bfloat16` and its 8-bit and
  4-bit types from that package. TensorFlow shares that package and imports JAX when it finds it, so
  the traceback may begin at `import tensorflow`.
triggerScenarios: >-
  Installing a TensorFlow release that caps `ml_dtypes` below 0.5 downgraded it under a recent JAX.
solutions:
  - cause: Another package, usually TensorFlow, holds `ml_dtypes` back.
    fix: >-
      Upgrade `ml_dtypes` and restart Python. A TensorFlow that caps it has to be upgraded too; if
      that must stay old, JAX has to go back to a release that accepts its `ml_dtypes`. If you use
      only TensorFlow, uninstall `jax` and `jaxlib`.
    install: ml-dtypes>=0.5
references:
  - https://github.com/jax-ml/jax/pull/26624
  - https://github.com/jax-ml/jax/pull/29429
tags: [installation, dtypes]
backgroundTag: version-mismatch
