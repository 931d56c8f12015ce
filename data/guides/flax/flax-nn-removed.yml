id: flax-nn-removed
repo: google/flax
slug: flax-nn-removed
writtenBy: model
errorMessage: "cannot import name 'nn' from 'flax'"
wordings:
  - "module 'flax' has no attribute 'nn'"
  - "No module named 'flax.nn'"
  - "No module named 'flax.deprecated'"
errorClass: ImportError
documentation: >-
  The code uses `flax.nn`, Flax's first API, which Linen replaced and Flax 0.4.0 removed. The `nn`
  in current code is only a customary alias for `flax.linen`.
solutions:
  - cause: >-
      The code uses the API from before Linen, or the alias was left out of the import.
    fix: >-
      Write `from flax import linen as nn`; activations are then `nn.relu` and so on. Old modules
      with an `apply` method need porting to `@nn.compact` and `__call__`. Only an edit helps: Flax
      0.3.6 fails to import even on JAX 0.4.13, the oldest that still installs.
    install: flax==0.3.6
    example: |
      # before
      from flax import nn

      # after
      from flax import linen as nn
      assert nn.relu(-2.0) == 0.0
references:
  - https://github.com/google/flax/issues/3296
  - https://github.com/google-research/long-range-arena/issues/54
tags: [deprecations]
backgroundTag: removed-api
