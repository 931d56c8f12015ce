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
    when: {paste: jax}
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
references:
  - https://github.com/jax-ml/jax/pull/22703
tags: [installation, config, gpu]
backgroundTag: backend-unavailable
