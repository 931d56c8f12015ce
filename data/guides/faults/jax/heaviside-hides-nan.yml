id: heaviside-hides-nan
repo: jax-ml/jax
slug: heaviside-hides-nan
writtenBy: model
title: jnp.heaviside returns its second argument for NaN input
package: jax
since: 0.2.0
fixedIn: 0.10.2
documentation: >-
  `jnp.heaviside(x1, x2)` treated a NaN in `x1` as zero and returned `x2`, where NumPy returns NaN.
workaround: >-
  Use `jnp.where(jnp.isnan(x1), jnp.nan, jnp.heaviside(x1, x2))`.
reproduction: |
  import jax.numpy as jnp
  import numpy as np

  step = jnp.heaviside(jnp.nan, 0.5)
  assert np.isnan(step).item() is True, f"{step}, not nan"
references:
  - https://github.com/jax-ml/jax/issues/38105
tags: [numpy]
backgroundTag: known-bug
