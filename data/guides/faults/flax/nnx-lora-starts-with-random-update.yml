id: nnx-lora-starts-with-random-update
repo: google/flax
slug: nnx-lora-starts-with-random-update
writtenBy: model
title: nnx.LoRA changes the base model's output before any training
package: flax
since: 0.8.4
fixedIn: 0.10.3
documentation: >-
  `nnx.LoRA` and `nnx.LoRALinear` filled both low-rank matrices with random numbers, so adding an adapter changed a
  pretrained model's output before any training. The second matrix should start at zero.
workaround: >-
  After creating the layer, set `lora.lora_b.value = jnp.zeros_like(lora.lora_b.value)`.
reproduction: |
  import jax.numpy as jnp
  from flax import nnx

  base = nnx.Linear(3, 2, rngs=nnx.Rngs(0))
  adapted = nnx.LoRA(3, 1, 2, base_module=base, rngs=nnx.Rngs(1))
  x = jnp.ones(3)
  assert jnp.allclose(adapted(x), base(x)), f"{adapted(x)}, not {base(x)}"
references:
  - https://github.com/google/flax/commit/00ee6f11b18280ff7e2c52c93e13aeed43feb0ce
tags: [nnx, layers]
backgroundTag: known-bug
