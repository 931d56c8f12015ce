id: "97185112e901"
repo: jax-ml/jax
slug: partially-initialized-module-jax
writtenBy: model
errorMessage: "partially initialized module 'jax' has no attribute '{name}' (most likely due to a circular import)"
wordings:
  - "partially initialized module 'jax' from '{path}' has no attribute '{name}' (most likely due to a circular import)"
  - "module 'jax' has no attribute 'version'"
errorClass: AttributeError
needs: a broken installation
documentation: >-
  An earlier `import jax` in this process failed halfway, and the second attempt trips over the
  submodules that it left cached. Python's hint about a circular import is usually wrong here. The
  error that matters is the first one.
triggerScenarios: >-
  A notebook cell was rerun after a failed import, or a library tried importing JAX and swallowed
  the exception. Behind it is most often a `jaxlib` that is missing or mismatched. Occasionally a
  file of your own is called `jax.py`.
solutions:
  - >-
    Run `python -c "import jax"` in a new process to see the original error, fix that, and restart
    the notebook's kernel.
  - >-
    If the original error concerns jaxlib, reinstall it together with `jax` and any GPU plugin.
    Paste that first error to get the releases that fit.
  - >-
    If the traceback passes through a `jax.py` or a `jax` folder in your project, rename it.
references:
  - https://github.com/jax-ml/jax/issues/10605
  - https://github.com/BayraktarLab/cell2fate/issues/1
  - https://github.com/huggingface/diffusers/issues/2880
tags: [installation]
backgroundTag: version-mismatch
