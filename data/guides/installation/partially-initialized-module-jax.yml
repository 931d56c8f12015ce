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
  Python's hint about a circular import is usually wrong here. An earlier `import jax` in the same
  process failed halfway and left some submodules cached, and the second attempt trips over them,
  typically at `version` or `_src`. The error that matters is the first one.
triggerScenarios: >-
  A notebook cell was rerun after a failed import, or a library tried importing JAX and swallowed
  the exception. Behind it is most often a `jaxlib` that is missing or mismatched. Occasionally a
  file of your own is called `jax.py`.
solutions:
  - >-
    Run `python -c "import jax"` in a new process to see the original error, fix that, and restart
    the notebook's kernel.
  - >-
    If the original error concerns `jaxlib`, reinstall the pair with `pip install -U
    --force-reinstall jax jaxlib`, adding your GPU extra if you use one.
  - >-
    If the traceback passes through a `jax.py` or a `jax` folder in your project, rename it.
references:
  - https://github.com/jax-ml/jax/issues/10605
  - https://github.com/BayraktarLab/cell2fate/issues/1
  - https://github.com/huggingface/diffusers/issues/2880
tags: [installation]
backgroundTag: version-mismatch
