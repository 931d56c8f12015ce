id: scipy-is-not-installed-with-jax
repo: jax-ml/jax
slug: scipy-is-not-installed-with-jax
writtenBy: model
errorMessage: "No module named 'scipy'"
errorClass: ModuleNotFoundError
needsEvidence: true
needs: an environment without SciPy
documentation: >-
  Up to 0.12.1, installing JAX brought SciPy along, and 0.12.2 no longer does. `jax.experimental.sparse` still
  imports it, so `import keras` with the JAX backend fails in a fresh environment.
solutions:
  - cause: A part of JAX needs SciPy, and nothing installed it.
    fix: >-
      Run `pip install scipy`, and list it among your project's requirements. JAX can stay as it is.
    sign: The import is inside JAX.
    when: {frames: [jax/experimental, jax/_src]}
references:
  - https://github.com/jax-ml/jax/blob/jax-v0.12.2/jax/experimental/sparse/linalg.py
tags: [installation]
backgroundTag: missing-dependency
