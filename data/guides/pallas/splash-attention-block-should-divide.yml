id: "b226d77ec51e"
repo: jax-ml/jax
slug: splash-attention-block-should-divide
writtenBy: model
errorMessage: "q_block_size={block} should divide q_seq_len={length}."
wordings:
  - "kv_block_size={block} should divide kv_seq_len={length}."
errorClass: ValueError
documentation: >-
  Splash attention cuts its mask into blocks ahead of time, so that empty ones can be skipped, and
  cannot handle a partial block. The sequence length here is that of the mask. The default block is
  128 long.
triggerScenarios: >-
  A maximum length that is not a multiple of the block size, or a short test or prompt run with
  blocks tuned for long sequences.
solutions:
  - >-
    Round the length up to a multiple of the block, for the mask and the inputs alike, and drop the
    extra outputs. A causal mask already hides padding at the end; other masks must exclude it.
  - >-
    Pass smaller `block_sizes`, or use ordinary attention for short sequences.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.experimental.pallas.ops.tpu import splash_attention as splash

  x = jnp.ones((1, 200, 128))

  def attend(x):
      length = x.shape[1]
      mask = splash.MultiHeadMask([splash.CausalMask((length, length))])
      return splash.make_splash_mha_single_device(mask, interpret=True)(x, x, x)

  # before
  attend(x)

  # after
  out = attend(jnp.pad(x, ((0, 0), (0, 56), (0, 0))))[:, :200]
  assert jnp.allclose(out, 1.0)
tags: [pallas, tpu]
backgroundTag: indivisible-size
