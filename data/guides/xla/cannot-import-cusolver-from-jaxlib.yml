id: cannot-import-cusolver-from-jaxlib
repo: jax-ml/jax
slug: cannot-import-cusolver-from-jaxlib
writtenBy: model
errorMessage: "cannot import name 'cusolver' from 'jaxlib'"
errorClass: ImportError
needs: a jax of 2020 or earlier
documentation: >-
  An early `jax` imports `jaxlib.cusolver`, as it did even without a GPU, and the installed jaxlib
  has no such module. The first report paired jax 0.2.7 with jaxlib 0.1.58.
solutions:
  - cause: >-
      An old `jax` is pinned, while `jaxlib` is newer.
    fix: >-
      Upgrade the two together. The jaxlib that the old `jax` needs is gone from PyPI, so a project
      that pins it has to be ported.
    install: jax>=0.4.13
references:
  - https://github.com/jax-ml/jax/issues/5374
tags: [installation]
backgroundTag: version-mismatch
