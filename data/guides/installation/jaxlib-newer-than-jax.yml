id: "75e0df11ab77"
repo: jax-ml/jax
slug: jaxlib-newer-than-jax
writtenBy: model
errorMessage: "jaxlib version {jaxlib_version} is newer than and incompatible with jax version {jax_version}. Please update your jax and/or jaxlib packages."
errorClass: RuntimeError
needs: a mismatched installation
symptoms: [version mismatch]
installed: {jaxlib_version: jaxlib, jax_version: jax}
documentation: >-
  The installed jaxlib has a higher version than `jax`, and `import jax` refuses that pair. The
  private interface between the two packages changes from release to release.
triggerScenarios: >-
  A requirements file pins an old `jax` but not `jaxlib`, so pip downgrades one and leaves the
  other. Or `jaxlib` was upgraded alone.
commonSituations: >-
  An older notebook on Colab or Kaggle, where a recent `jaxlib` is preinstalled.
solutions:
  - cause: >-
      `jax` is pinned or was downgraded, and jaxlib was not.
    fix: >-
      If the project needs its old `jax`, lower jaxlib and any GPU plugin to match; old wheels exist
      only for the Pythons of their time. Otherwise raise `jax` and remove the pin that pulled it
      down. Restart Python or the notebook's runtime afterwards. If `pip list` shows other numbers
      than the message, Python is importing another copy, whose path is in the traceback.
    install: jax>=0.4.13
references:
  - https://github.com/pablo-arantes/making-it-rain/issues/140
tags: [installation]
backgroundTag: version-mismatch
