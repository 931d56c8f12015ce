id: "b7ff8fb4cb7b"
repo: jax-ml/jax
slug: numpy-too-old-for-jax
writtenBy: model
errorMessage: "module 'numpy' has no attribute 'dtypes'"
wordings:
  - "module 'numpy.dtypes' has no attribute 'StringDType'"
errorClass: AttributeError
needs: a mismatched installation
documentation: >-
  The NumPy in this process is older than the installed JAX supports. `import jax` reads
  `numpy.dtypes`, which NumPy added in 1.25, and recent releases also need its `StringDType` from
  NumPy 2.0.
triggerScenarios: >-
  A package installed after JAX downgraded NumPy. Or NumPy was upgraded in a notebook that still has
  the old one in memory.
commonSituations: >-
  Hosted notebooks with JAX preinstalled, where `transformers` or TensorFlow imports it on your
  behalf.
solutions:
  - cause: NumPy was downgraded under JAX, or an old one is still loaded.
    fix: >-
      Upgrade NumPy and restart the kernel; `pip check` then shows whether another package objects.
      If you are tied to NumPy 1, JAX has to go back instead, since releases from 0.7.2 on require
      NumPy 2. If your program does not need JAX, uninstalling it stops other libraries from
      importing it.
    when: {frames: jax}
    install: numpy>=2
references:
  - https://github.com/sktime/sktime/issues/7964
  - https://github.com/dream80/roop_colab/issues/21
  - https://github.com/hiddenswitch/pip-and-uv-installable-ComfyUI/issues/37
tags: [installation, numpy]
backgroundTag: version-mismatch
