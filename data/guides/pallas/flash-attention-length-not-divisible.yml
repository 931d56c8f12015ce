id: "b2efd1178ad2"
repo: jax-ml/jax
slug: flash-attention-length-not-divisible
writtenBy: model
errorMessage: "{dim_name}={dim} should be divisible by {block_name}={block}"
errorClass: ValueError
documentation: >-
  The TPU flash attention kernel walks through the sequence in whole blocks. The message names the
  length and the block size that fails to divide it.
triggerScenarios: >-
  A sequence length that follows from the data, such as a count of image patches, with block sizes
  chosen for another length.
solutions:
  - >-
    Choose block sizes that divide the length. Key blocks must also be multiples of 128, and small
    blocks are slower.
  - >-
    Pad the sequence to a multiple of the block and give the padding its own value in `segment_ids`,
    so that real tokens do not attend to it.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.experimental.pallas import tpu as pltpu
  from jax.experimental.pallas.ops.tpu.flash_attention import BlockSizes, flash_attention

  q = jnp.ones((1, 1, 128, 128))
  k = v = jnp.ones((1, 1, 384, 128))

  def attend(block):
      sizes = BlockSizes(block_q=128, block_k_major=block, block_k=block, block_b=1)
      with pltpu.force_tpu_interpret_mode():  # not needed on a TPU
          return flash_attention(q, k, v, block_sizes=sizes)

  # before
  attend(256)

  # after
  assert jnp.allclose(attend(128), 1.0)
tags: [pallas, tpu]
backgroundTag: indivisible-size
