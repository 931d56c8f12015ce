id: "380f44e1a142"
repo: jax-ml/jax
slug: large-constants-captured-during-lowering
writtenBy: model
errorMessage: "A large amount of constants were captured during lowering ({size} total). If this is intentional, disable this warning by setting JAX_CAPTURED_CONSTANTS_WARN_BYTES=-1. {advice}"
wordings:
  - "A large amount of constants were captured during lowering ({total_bytes} total). If this is intentional, disable this warning by setting JAX_CAPTURED_CONSTANTS_WARN_BYTES=-1. The subsequent report may be disabled by setting JAX_CAPTURED_CONSTANTS_REPORT_FRAMES=0.\n\nLargest {consts} allocation(s):\n{details}"
  - "A large amount of constants were captured during lowering ({total_bytes} total). If this is intentional, disable this warning by setting JAX_CAPTURED_CONSTANTS_WARN_BYTES=-1. The subsequent report may be disabled by setting JAX_CAPTURED_CONSTANTS_REPORT_FRAMES=0.\n\nLargest {consts} allocation(s):\n Exception raised while generating report: {exc}"
errorClass: UserWarning
severity: warning
runOn: ["0.10.2"]
compare: memory
symptoms:
  - jit warns about big arrays baked into the program
  - closing over the dataset in a jitted function gives a size warning
  - global model weights are embedded in the compiled code
documentation: >-
  Arrays that a jitted function reads from outside its arguments are built into the compiled program as
  constants. Their total, shown in parentheses, has passed a threshold that is about 2 GB by default.
  The program can still run, but compilation gets slow and may hold extra copies of the data. JAX 0.12
  warns about each such array instead, as a "Closed-over constant".
triggerScenarios: >-
  Model weights or a data set reached through a global, a closure, `functools.partial` or a static
  `self`.
solutions:
  - fix: >-
      Pass the large arrays as arguments of the outermost jitted function. To find them, set the
      environment variable `JAX_CAPTURED_CONSTANTS_REPORT_FRAMES=-1`. The warning then lists the
      largest constants and where they were used. If you want them embedded, set
      `JAX_CAPTURED_CONSTANTS_WARN_BYTES=-1`. That hides the warning and leaves the cost.
exampleFix: |
  import jax
  import jax.numpy as jnp
  import numpy as np

  # A low threshold, so that a small table shows the warning.
  jax.config.update("jax_captured_constants_warn_bytes", 100_000)
  table = np.arange(100_000, dtype=np.float32)

  # before
  jax.jit(lambda i: jnp.take(table, i))(7)

  # after
  assert jax.jit(lambda table, i: jnp.take(table, i))(table, 7) == 7.0
tags: [jit, config]
backgroundTag: out-of-memory
