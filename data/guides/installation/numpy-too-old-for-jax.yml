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
  `import jax` reads `numpy.dtypes`, which NumPy added in 1.25, and recent releases also need its
  `StringDType` from NumPy 2.0. The NumPy in this process is older than the JAX release supports.
triggerScenarios: >-
  A package installed after JAX downgraded NumPy. Or NumPy was upgraded in a notebook that still has
  the old one in memory.
commonSituations: >-
  Hosted notebooks with JAX preinstalled, where `transformers` or TensorFlow imports it on your
  behalf.
solutions:
  - >-
    Run `pip install -U numpy` and restart the kernel. `pip check` shows whether something else
    objects.
  - >-
    If you are tied to NumPy 1, give both constraints in one command, such as `pip install
    "numpy==1.26.4" jax jaxlib`, and pip selects an older JAX. Releases from 0.7.2 on require NumPy
    2.
  - >-
    If your program does not need JAX, uninstalling it stops other libraries from importing it.
references:
  - https://github.com/sktime/sktime/issues/7964
  - https://github.com/dream80/roop_colab/issues/21
  - https://github.com/hiddenswitch/pip-and-uv-installable-ComfyUI/issues/37
tags: [installation, numpy]
backgroundTag: version-mismatch
