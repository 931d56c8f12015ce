id: jaxlib-gpu-module-has-no-attribute
repo: jax-ml/jax
slug: jaxlib-gpu-module-has-no-attribute
writtenBy: model
errorMessage: "module 'jaxlib.cuda_linalg' has no attribute '{name}'"
wordings:
  - "module 'jaxlib.gpu_linalg' has no attribute '{name}'"
  - "module 'jaxlib.cusparse' has no attribute '{name}'"
errorClass: AttributeError
needs: a jax and a jaxlib of different releases
documentation: >-
  `jax` asks for a GPU routine that the installed jaxlib lacks, because the two are from different
  releases. It registers those routines as it is imported, and their names changed over time.
solutions:
  - cause: >-
      Only one of `jax` and `jaxlib` was upgraded or pinned.
    fix: >-
      Replace both with a pair from one release, and restart a notebook's kernel afterwards. The
      jaxlib for a `jax` before 0.4.13 is gone from PyPI, so such a pin has to go.
    install: jaxlib
references:
  - https://github.com/jax-ml/jax/issues/10717
  - https://github.com/jax-ml/jax/issues/11118
  - https://github.com/jax-ml/jax/issues/7081
tags: [installation]
backgroundTag: version-mismatch
