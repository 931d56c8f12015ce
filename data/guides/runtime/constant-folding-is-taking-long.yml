id: "e7c46306737f"
repo: jax-ml/jax
slug: constant-folding-is-taking-long
writtenBy: model
errorMessage: "Constant folding an instruction is taking > {duration}:"
wordings:
  - "This isn't necessarily a bug; constant-folding is inherently a trade-off between compilation time and speed at runtime."
severity: warning
needs: a compilation that takes many seconds
symptoms: [slow compilation]
documentation: >-
  XLA is taking long to constant-fold an operation, that is, to evaluate it at compile time because
  all its inputs are constants. It uses an interpreter for this, which is far slower than compiled
  code. The operation is printed below the message with its shape. The result will be right; only
  compilation is delayed.
triggerScenarios: >-
  A jitted function uses a large array from a global, a closure or a static `self`. Or it builds a
  large array from nothing but literals and then reduces or scatters into it.
solutions:
  - >-
    Pass the large array in as an argument, so that its value is unknown to the compiler. Binding it
    with `functools.partial` before `jax.jit` still makes it a constant.
  - >-
    Compute the constant part once, outside the jitted function, and hand in the result.
  - >-
    If the code is not yours, set `XLA_FLAGS=--xla_disable_hlo_passes=constant_folding`. The skipped
    work is then repeated on every call.
references:
  - https://github.com/jax-ml/jax/issues/21300
  - https://github.com/jax-ml/jax/issues/10596
  - https://github.com/jax-ml/jax/issues/12789
  - https://github.com/openxla/xla/issues/1652
tags: [xla, jit]
backgroundTag: value-out-of-range
