id: assertion-without-a-line
repo: jax-ml/jax
slug: assertion-without-a-line
writtenBy: model
errorMessage: "no message, and the traceback hides the line that raised it"
errorClass: AssertionError
needsEvidence: true
symptoms: [bare AssertionError, empty AssertionError at the first array]
documentation: >-
  An `assert` without a message failed inside JAX, which then removed that frame from the traceback. The last
  line shown only led there. At a program's first array, the usual reason is that JAX could start no backend.
solutions:
  - cause: >-
      `JAX_PLATFORMS=cuda` is set and no NVIDIA GPU is visible, or another of JAX's internal checks failed.
    fix: >-
      Run `python -c "import jax; jax.devices()"` in the same shell. If that fails too, unset `JAX_PLATFORMS` to run on
      the CPU, or start the container or job with a GPU. If it works, run your program with
      `JAX_TRACEBACK_FILTERING=off`, and look up that traceback, which ends at the `assert`.
    sign: The traceback is JAX's, and its last line is no `assert`.
    when: {paste: jax, unless: {caller: ["*grad(", vjp(, jacrev(]}}
    example: |
      import os

      # before
      os.environ["JAX_PLATFORMS"] = "cuda"
      import jax.numpy as jnp
      jnp.ones(3)

      # after
      os.environ.pop("JAX_PLATFORMS", None)
      import jax.numpy as jnp
      assert jnp.ones(3).sum() == 3
  - cause: A `custom_jvp` rule is not linear in its tangents, so reverse mode cannot transpose it, or another internal check failed.
    fix: >-
      Write the tangent output as a derivative, computed from the primals alone, times the tangent. A tangent
      must not be a divisor, or go through a nonlinear function. The first traceback ends at the operation to mend.
      If you have no such rule, run with `JAX_TRACEBACK_FILTERING=off`, and look up that traceback.
    sign: A gradient was being taken.
    when: {paste: jax, caller: ["*grad(", vjp(, jacrev(]}
    example: |
      import jax
      import jax.numpy as jnp

      log = jax.custom_jvp(lambda x: jnp.log(x))

      # before
      log.defjvp(lambda xs, ts: (log(xs[0]), xs[0] / ts[0]))
      jax.grad(log)(2.0)

      # after
      log.defjvp(lambda xs, ts: (log(xs[0]), ts[0] / xs[0]))
      assert jax.grad(log)(2.0) == 0.5
references:
  - https://github.com/jax-ml/jax/pull/22703
tags: [installation, config, gpu]
backgroundTag: backend-unavailable
