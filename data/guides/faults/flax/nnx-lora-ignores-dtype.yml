id: nnx-lora-ignores-dtype
repo: google/flax
slug: nnx-lora-ignores-dtype
writtenBy: model
title: nnx.LoRA ignores dtype and returns float32
package: flax
since: 0.8.4
fixedIn: 0.10.6
documentation: >-
  `nnx.LoRA` stored its `dtype` argument and never used it. With `dtype=jnp.bfloat16` and the default `param_dtype`,
  it computed and returned `float32`.
workaround: >-
  Cast the layer's result with `.astype(jnp.bfloat16)`. To compute in that type too, set `param_dtype` and cast the
  input.
references:
  - https://github.com/google/flax/pull/4681
tags: [nnx, layers]
backgroundTag: known-bug
