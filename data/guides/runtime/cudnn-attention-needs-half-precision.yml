id: "1b04d8c4bf80"
repo: jax-ml/jax
slug: cudnn-attention-needs-half-precision
writtenBy: model
errorMessage: "Q must be fp16/bf16/fp8_e4m3fn/fp8_e5m2, got {q_dtype}"
wordings:
  - "Q must be fp16 or bf16"
errorClass: NotImplementedError
needs: an NVIDIA GPU
documentation: >-
  cuDNN's fused attention has kernels only for 16-bit and 8-bit floats. The query has the dtype at
  the end of the message, usually JAX's default `float32`.
triggerScenarios: >-
  `implementation="cudnn"` is used in a full-precision model, or a `float32` rotary embedding or
  normalisation promotes the query just before attention.
solutions:
  - >-
    Cast the query, key and value to `jnp.bfloat16` right before the call, and cast the result back.
    Attention is then computed with less precision.
  - >-
    If you need `float32`, pass `implementation="xla"`, which uses memory quadratic in the sequence
    length.
references:
  - https://github.com/jax-ml/jax/issues/23560
tags: [gpu, nn, dtypes]
backgroundTag: unsupported-dtype
