id: executable-expected-other-argument-count
repo: jax-ml/jax
slug: executable-expected-other-argument-count
writtenBy: model
errorMessage: "Executable expected {expected} arguments but got {actual}"
wordings:
  - "Execution supplied {actual} buffers but compiled program expected {expected} buffers"
  - "Execution supplied {actual} arguments but compiled program expected {expected}"
errorClass: JaxRuntimeError
needs: an affected JAX release
documentation: >-
  The runtime was given another number of arrays than the compiled program takes. The counts are of
  flattened arrays, after JAX has dropped unused arguments and added constants, so they need not
  resemble your signature. A wrong call of yours would have been caught earlier, which leaves JAX's
  own bookkeeping.
triggerScenarios: >-
  On JAX 0.4.1, a function compiled ahead of time with an unused argument worked once and failed at
  the second call.
solutions:
  - fix: >-
      Move to a newer JAX first. If the function ignores one of its arguments, remove that argument
      or try `jax.jit(f, keep_unused=True)`.
    install: jax
  - >-
    If only repeated calls fail on a current release, report it, and say that the first call
    succeeds.
references:
  - https://github.com/jax-ml/jax/issues/13918
tags: [jit, xla]
backgroundTag: internal-invariant
