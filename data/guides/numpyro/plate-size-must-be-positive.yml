id: "bfd662011e02"
repo: pyro-ppl/numpyro
slug: plate-size-must-be-positive
writtenBy: model
errorMessage: "size of plate should be positive"
errorClass: AssertionError
documentation: >-
  A `numpyro.plate` was given a size of 0 or less, but needs at least one item. Its size usually
  comes from the data, so this tends to mean that a filter left nothing.
solutions:
  - cause: The size is 0, for example the number of missing values in complete data.
    fix: >-
      Print the length that you pass. If an empty group is legitimate, guard the block with `if n > 0:`;
      otherwise repair the selection that emptied it.
    example: |
      import numpy as np
      import numpyro
      import numpyro.distributions as dist
      from numpyro import handlers

      y = np.array([1.0, 2.0])
      missing = int(np.isnan(y).sum())

      # before
      with numpyro.plate("missing", missing):
          numpyro.sample("imputed", dist.Normal())

      # after
      with handlers.trace() as sites, handlers.seed(rng_seed=0):
          if missing > 0:
              with numpyro.plate("missing", missing):
                  numpyro.sample("imputed", dist.Normal())

      assert list(sites) == []
tags: [model-primitives]
backgroundTag: value-out-of-range
