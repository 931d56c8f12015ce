id: "75e0df11ab77"
repo: jax-ml/jax
slug: jaxlib-newer-than-jax
writtenBy: model
errorMessage: "jaxlib version {jaxlib_version} is newer than and incompatible with jax version {jax_version}. Please update your jax and/or jaxlib packages."
errorClass: RuntimeError
needs: a mismatched installation
symptoms: [version mismatch]
documentation: >-
  JAX comes as two packages: `jax` holds the Python code and `jaxlib` the compiled runtime. `import
  jax` refuses a `jaxlib` with a higher version than `jax`, because their private interface changes
  between releases. The first number is the runtime's version and the second is that of `jax`.
triggerScenarios: >-
  A requirements file pins an old `jax` but not `jaxlib`, so pip downgrades one and leaves the
  other. Or `jaxlib` was upgraded alone.
commonSituations: >-
  An older notebook on Colab or Kaggle, where a recent `jaxlib` is preinstalled.
solutions:
  - >-
    Run `pip install -U jax jaxlib` (with your extra, such as `"jax[cuda12]"`, on a GPU), remove the
    pin that pulled `jax` down, and restart Python or the notebook's runtime.
  - >-
    If the project needs the old release, pin both, as in `pip install jax==0.4.30 jaxlib==0.4.30`.
    That pair is for the CPU; on a GPU write `"jax[cuda12]==0.4.30"`, which moves the plugin too.
    Old `jaxlib` wheels exist only for the Python versions of their time, so this may take an older
    interpreter too.
  - >-
    If `pip list` shows different numbers from the message, Python is importing another copy.
    Compare `python -m pip show jax jaxlib` with the paths in the traceback.
references:
  - https://github.com/pablo-arantes/making-it-rain/issues/140
tags: [installation]
backgroundTag: version-mismatch
