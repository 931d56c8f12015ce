id: "f1550a7fddac"
repo: jax-ml/jax
slug: body-failed-to-verify
writtenBy: model
errorMessage: "Body failed to verify: {body.func_op}.\nThis is an internal error. Please report a bug at: https://github.com/google/jax/issues/new?assignees=sharadmv."
errorClass: LoweringException
needs: a TPU
documentation: >-
  Pallas lowered a TPU kernel to MLIR, and the result broke MLIR's own rules. The long text is that
  MLIR. The reason is in the chained exception, which names the operation at fault.
triggerScenarios: >-
  The kernel uses a case that the lowering of that release did not handle. One report applied
  `jnp.exp` to a single scalar read from a ref.
solutions:
  - >-
    Upgrade JAX and `libtpu`. Later releases lower more cases.
  - >-
    Keep values as two-dimensional blocks, for example by reading `x_ref[...]` instead of one
    element.
  - >-
    Run with `interpret=True` to confirm that the kernel's logic is right, then remove operations
    until it compiles.
references:
  - https://github.com/jax-ml/jax/issues/20046
tags: [pallas, tpu]
backgroundTag: unsupported-in-kernel
