id: cannot-import-nnx
repo: google/flax
slug: cannot-import-nnx
writtenBy: model
errorMessage: "cannot import name 'nnx' from 'flax'"
wordings:
  - "No module named 'flax.nnx'"
errorClass: ImportError
documentation: The installed Flax is too old to have `flax.nnx`, which arrived in Flax 0.8.4.
needs: an old release
solutions:
  - cause: >-
      The installed Flax predates NNX.
    fix: >-
      Upgrade Flax, with a JAX to suit it, and restart the interpreter. Your Python limits how far
      it can go: Flax 0.9 and 0.10 need Python 3.10, and 0.11 needs 3.11.
    install: flax>=0.8.4
references:
  - https://github.com/google/flax/pull/3943
tags: [nnx, installation]
backgroundTag: version-mismatch
