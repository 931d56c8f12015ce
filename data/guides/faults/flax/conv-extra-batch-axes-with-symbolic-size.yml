id: conv-extra-batch-axes-with-symbolic-size
repo: google/flax
slug: conv-extra-batch-axes-with-symbolic-size
writtenBy: model
errorMessage: "Symbolic dimension '{size}' used in a context that requires a constant"
errorClass: InconclusiveDimensionOperation
shared: true
package: flax
since: 0.6.0
fixedIn: 0.11.2
when: {frames: [flax/linen/linear.py, flax/nnx/nn/linear.py], caller: total_batch_size}
documentation: >-
  `Conv` and `ConvTranspose`, in Linen and NNX, could not be exported with a symbolic batch size when the input had
  more than one batch axis. They turned the product of those axes into a Python `int`.
workaround: >-
  Reshape the input to a single batch axis before the layer, and back after it.
reproduction: |
  import flax.linen as nn
  import jax
  import jax.numpy as jnp
  from jax import export

  conv = nn.Conv(1, (1,), use_bias=False)
  variables = {"params": {"kernel": jnp.full((1, 1, 1), 2.0)}}
  clips = jax.ShapeDtypeStruct(export.symbolic_shape("b, 2, 3, 1"), "float32")
  exported = export.export(jax.jit(lambda x: conv.apply(variables, x)))(clips)
  assert exported.call(jnp.ones((4, 2, 3, 1))).sum() == 48
references:
  - https://github.com/google/flax/commit/7a429f33fca2179079f163934a11658f6ddcb039
tags: [layers]
backgroundTag: known-bug
