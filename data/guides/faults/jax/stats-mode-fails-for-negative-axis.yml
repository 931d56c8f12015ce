id: stats-mode-fails-for-negative-axis
repo: jax-ml/jax
slug: stats-mode-fails-for-negative-axis
writtenBy: model
errorMessage: "cannot reshape array of shape {shape} (size {size}) into shape {new_shape} (size {new_size})"
errorClass: TypeError
shared: true
package: jax
since: 0.3.24
fixedIn: 0.9.1
when: {frames: jax/_src/scipy/stats/_core.py, function: mode}
documentation: >-
  `jax.scipy.stats.mode` worked out the shape of its result before it had resolved a negative `axis`, so it failed to
  reshape the result.
workaround: >-
  Count the axis from the front, as in `axis=x.ndim - 1`.
reproduction: |
  import jax.numpy as jnp
  from jax.scipy import stats

  votes = jnp.array([[4, 4, 1], [2, 7, 7]])
  winners = stats.mode(votes, axis=-1).mode
  assert winners.tolist() == [4, 7]
references:
  - https://github.com/jax-ml/jax/commit/28843f7e66f23b7b13d4d7903081167f49996a66
tags: [scipy]
backgroundTag: known-bug
