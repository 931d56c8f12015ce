id: "d875a590dbfc"
repo: jax-ml/jax
slug: cannot-reduce-memory-by-rematerialization
writtenBy: model
errorMessage: "Can't reduce memory use below {limit} ({limit_bytes} bytes) by rematerialization; only reduced to {reached} ({reached_bytes} bytes), down from {original} ({original_bytes} bytes) originally"
wordings:
  - "Can't reduce memory use below {limit} ({limit_bytes} bytes) by rematerialization; only reduced to {reached}"
severity: warning
needs: a GPU or TPU
documentation: >-
  The compiler estimated that the program will not fit, tried recomputing values instead of keeping
  them, and fell short. The first size is its target and the second is what the program still needs.
  Compilation continues, and an out-of-memory error is likely once it runs.
triggerScenarios: >-
  Reverse-mode differentiation stores activations for many layers or time steps. Or one
  intermediate, such as an attention matrix, grows with the square of the input.
solutions:
  - >-
    Shrink the batch, resolution or sequence length by about the ratio between the second size and
    the first.
  - >-
    Place `jax.checkpoint` yourself around each layer or the body of a `jax.lax.scan`. That can save
    far more than the automatic pass, for roughly one extra forward computation.
  - >-
    If the run succeeds anyway, for example with unified memory, the estimate was not binding and
    you can ignore it.
references:
  - https://github.com/google-deepmind/weathernext/issues/7
  - https://github.com/jax-ml/jax/issues/27748
  - https://github.com/google-deepmind/alphafold3/issues/432
tags: [gpu, xla, autodiff]
backgroundTag: out-of-memory
