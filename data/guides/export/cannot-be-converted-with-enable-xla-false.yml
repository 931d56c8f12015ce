id: "c547cb626bd2"
repo: jax-ml/jax
slug: cannot-be-converted-with-enable-xla-false
writtenBy: model
errorMessage: "Call to {primitive_name} cannot be converted with enable_xla=False."
wordings:
  - "Call to {primitive_name} cannot be converted with enable_xla=False. Add pooling does not support operands of type {dtype} - See source code for the precise conditions under which it can be converted without XLA."
  - "Call to {primitive_name} cannot be converted with enable_xla=False. Can only do one of depthwise ({is_depthwise}), atrous ({is_atrous}) and transposed convolutions ({is_transpose}) - See source code for the precise conditions under which it can be converted without XLA."
  - "Call to {primitive_name} cannot be converted with enable_xla=False. Complex scatters are not supported - See source code for the precise conditions under which it can be converted without XLA."
  - "Call to {primitive_name} cannot be converted with enable_xla=False. Grouped convolutions are unsupported - See source code for the precise conditions under which it can be converted without XLA."
  - "Call to {primitive_name} cannot be converted with enable_xla=False. Input shapes, window dimensions, window stride dimensions, and window dilation dimensions should match. - See source code for the precise conditions under which it can be converted without XLA."
  - "Call to {primitive_name} cannot be converted with enable_xla=False. jax2tf does not support variadic reduce_window - See source code for the precise conditions under which it can be converted without XLA."
  - "Call to {primitive_name} cannot be converted with enable_xla=False. Min pool does not support operands of type {dtype} - See source code for the precise conditions under which it can be converted without XLA."
  - "Call to {primitive_name} cannot be converted with enable_xla=False. Min/max pool does not support operands of type {dtype} - See source code for the precise conditions under which it can be converted without XLA."
  - "Call to {primitive_name} cannot be converted with enable_xla=False. Only 1D or 2D input are supported, expected {name}=(1, spatial_dims, ..., 1), but got {value} - See source code for the precise conditions under which it can be converted without XLA."
  - "Call to {primitive_name} cannot be converted with enable_xla=False. Only 1D or 2D input are supported. - See source code for the precise conditions under which it can be converted without XLA."
  - "Call to {primitive_name} cannot be converted with enable_xla=False. Only scatter modes `FILL_OR_DROP` and `PROMISE_IN_BOUNDS` are supported. - See source code for the precise conditions under which it can be converted without XLA."
  - "Call to {primitive_name} cannot be converted with enable_xla=False. Reduction function should be either min, max, or add. - See source code for the precise conditions under which it can be converted without XLA."
  - "Call to {primitive_name} cannot be converted with enable_xla=False. Scatter does not support operands of type {dtype} - See source code for the precise conditions under which it can be converted without XLA."
  - "Call to {primitive_name} cannot be converted with enable_xla=False. Scatter only supports non-unique indices with indexing into only one dimension for (add, mul, min, max) - See source code for the precise conditions under which it can be converted without XLA."
  - "Call to {primitive_name} cannot be converted with enable_xla=False. Unsupported arguments for gather: {gather_args}, errors:\n{errors} - See source code for the precise conditions under which it can be converted without XLA."
  - "Call to {primitive_name} cannot be converted with enable_xla=False. We only support 1D or 2D convolutions, but found {nr_spatial_dimensions}. - See source code for the precise conditions under which it can be converted without XLA."
errorClass: NotImplementedError
needs: TensorFlow and an old JAX
documentation: >-
  `jax2tf.convert` with `enable_xla=False` could not express the named primitive with plain
  TensorFlow ops. That mode supported only some scatters, gathers, convolutions and poolings. The
  option was deprecated in JAX 0.4.31 and has since been removed.
solutions:
  - >-
    Drop `enable_xla=False`. The default, native serialization, keeps the operation as StableHLO;
    check that the runtime you export for can read that.
  - >-
    If you must keep `enable_xla=False`, rewrite the named operation. For a scatter, which comes
    from `x.at[i].set(v)` and similar updates, select with a mask and `jnp.where`; for `.add`, count
    the matches, since a mask takes a repeated index only once. The rest of the message says which
    condition was not met.
references:
  - https://github.com/jax-ml/jax/blob/jax-v0.4.10/jax/experimental/jax2tf/g3doc/no_xla_limitations.md
  - https://github.com/jax-ml/jax/blob/cec06d116c05f0d52adfceee3d3b730fdbcb0ce5/CHANGELOG.md
tags: [jax2tf, export]
backgroundTag: export-compatibility
