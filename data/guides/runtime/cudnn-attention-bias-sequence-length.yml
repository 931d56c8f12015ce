id: "f6521239fa37"
repo: jax-ml/jax
slug: cudnn-attention-bias-sequence-length
writtenBy: model
errorMessage: "Bias must have same seq length as QKV, got {bias_queries} and {bias_keys}"
errorClass: ValueError
needs: an NVIDIA GPU
documentation: >-
  The cuDNN attention kernel does not broadcast the last two axes of a bias: they must equal the
  query length and the key length. The numbers shown are the bias's own. A mask is converted to a
  bias, so this also appears when you passed only `mask`.
triggerScenarios: >-
  A padding mask of shape `(batch, 1, 1, keys)` with `implementation="cudnn"`.
solutions:
  - >-
    Expand it with `jnp.broadcast_to(mask, (batch, 1, queries, keys))`, which costs memory quadratic
    in the length.
  - >-
    For padding at the end of each sequence, drop the mask and pass `key_value_seq_lengths`.
  - >-
    Use `implementation="xla"`, which broadcasts masks.
references:
  - https://github.com/jax-ml/jax/issues/28974
tags: [nn, gpu]
backgroundTag: shape-mismatch
