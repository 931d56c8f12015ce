id: stats-sem-ignores-keepdims
repo: jax-ml/jax
slug: stats-sem-ignores-keepdims
writtenBy: model
title: jax.scipy.stats.sem ignores keepdims=True
package: jax
since: 0.4.24
fixedIn: 0.4.31
documentation: >-
  `sem` accepted `keepdims` but always dropped the reduced axis, so its result could broadcast against the wrong
  axis of the data.
workaround: >-
  Put the axis back with `jnp.expand_dims(sem(x, axis), axis)`.
reproduction: |
  import jax.numpy as jnp
  from jax.scipy import stats

  errors = stats.sem(jnp.array([[0.0, 2.0], [1.0, 5.0]]), axis=1, keepdims=True)
  assert errors.shape == (2, 1) and jnp.allclose(errors[:, 0], jnp.array([1.0, 2.0])), f"{errors}, not a column"
references:
  - https://github.com/jax-ml/jax/pull/22028
tags: [scipy]
backgroundTag: known-bug
