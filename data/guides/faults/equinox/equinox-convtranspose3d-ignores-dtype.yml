id: equinox-convtranspose3d-ignores-dtype
repo: patrick-kidger/equinox
slug: equinox-convtranspose3d-ignores-dtype
writtenBy: model
title: "eqx.nn.ConvTranspose3d ignores its dtype argument"
package: equinox
since: 0.11.4
fixedIn: 0.13.1
documentation: >-
  `ConvTranspose3d` accepted `dtype` but did not use it, so its weights always had the default floating type.
workaround: >-
  Use `eqx.nn.ConvTranspose(3, ..., dtype=dtype)`.
reproduction: |
  import equinox as eqx
  import jax
  import jax.numpy as jnp

  layer = eqx.nn.ConvTranspose3d(1, 1, 2, dtype=jnp.bfloat16, key=jax.random.PRNGKey(0))
  assert layer.weight.dtype == jnp.bfloat16, f"{layer.weight.dtype}, not bfloat16"
references:
  - https://github.com/patrick-kidger/equinox/commit/811c572
tags: [layers]
backgroundTag: known-bug
