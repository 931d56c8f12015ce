id: equinox-rotary-embedding-promotes-dtype
repo: patrick-kidger/equinox
slug: equinox-rotary-embedding-promotes-dtype
writtenBy: model
title: "eqx.nn.RotaryPositionalEmbedding returns float32 for half-precision inputs"
package: equinox
since: 0.11.4
fixedIn: 0.11.6
documentation: >-
  `RotaryPositionalEmbedding` returned float32 for a bfloat16 or float16 input, so the layers after it ran in full
  precision too.
workaround: >-
  Cast the result back, with `rope(x).astype(x.dtype)`.
reproduction: |
  import equinox as eqx
  import jax.numpy as jnp

  out = eqx.nn.RotaryPositionalEmbedding(4)(jnp.ones((3, 4), dtype=jnp.bfloat16))
  assert out.dtype == jnp.bfloat16, f"{out.dtype}, not bfloat16"
references:
  - https://github.com/patrick-kidger/equinox/pull/836
tags: [layers]
backgroundTag: known-bug
