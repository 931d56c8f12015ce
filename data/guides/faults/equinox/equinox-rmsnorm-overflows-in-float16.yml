id: equinox-rmsnorm-overflows-in-float16
repo: patrick-kidger/equinox
slug: equinox-rmsnorm-overflows-in-float16
writtenBy: model
title: "eqx.nn.RMSNorm returns zeros for large float16 inputs"
package: equinox
since: 0.11.3
fixedIn: 0.11.5
documentation: >-
  `RMSNorm` squared its input in the input's own precision. In float16 an entry above about 256 overflowed, and the
  whole output became zero.
workaround: >-
  Call the layer on `x.astype(jnp.float32)`, and cast the result back.
reproduction: |
  import equinox as eqx
  import jax.numpy as jnp

  norm = eqx.nn.RMSNorm(2, use_weight=False, use_bias=False)
  out = norm(jnp.array([300.0, -300.0], dtype=jnp.float16))
  assert jnp.allclose(out, jnp.array([1.0, -1.0]), atol=1e-2), f"{out}, not [1, -1]"
references:
  - https://github.com/patrick-kidger/equinox/pull/723
tags: [layers]
backgroundTag: known-bug
