id: sici-wrong-for-large-arguments
repo: jax-ml/jax
slug: sici-wrong-for-large-arguments
writtenBy: model
title: jax.scipy.special.sici is wrong for large arguments
package: jax
since: 0.8.0
fixedIn: 0.8.2
documentation: >-
  `jax.scipy.special.sici` had no separate method for large arguments, and returned wrong values for them.
workaround: >-
  Call `scipy.special.sici`, through `jax.pure_callback` under `jit`.
reproduction: |
  import numpy as np
  import scipy.special
  from jax.scipy.special import sici

  x = np.array([5.0, 30.0, 200.0], dtype="float32")
  ours, theirs = sici(x)[0], scipy.special.sici(x)[0]
  assert np.allclose(ours, theirs, atol=1e-3), f"{ours}, not {theirs}"
references:
  - https://github.com/jax-ml/jax/commit/ecb16568ba1f9a873df58a2676294955eb8b7976
tags: [scipy]
backgroundTag: known-bug
