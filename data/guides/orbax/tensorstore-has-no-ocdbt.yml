id: tensorstore-has-no-ocdbt
repo: google/orbax
slug: tensorstore-has-no-ocdbt
writtenBy: model
errorMessage: "module 'tensorstore' has no attribute 'ocdbt'"
errorClass: AttributeError
needs: an old TensorStore
documentation: >-
  Orbax releases of 2023 refer to `tensorstore.ocdbt` while they are imported, and so does anything that imports
  them, such as `flax.training.checkpoints`. The TensorStore that Python found is from before that module.
solutions:
  - cause: TensorStore is older than Orbax needs.
    fix: >-
      Run `pip install -U tensorstore`, and restart Python or the notebook so that the old one is unloaded. Orbax
      first declared the need in 0.1.8, as TensorStore 0.1.35.
references:
  - https://github.com/google/orbax/issues/308
  - https://github.com/google/flax/issues/3072
tags: [installation]
backgroundTag: version-mismatch
