id: "623b44d0d863"
repo: jax-ml/jax
slug: cpu-out-of-memory
writtenBy: model
errorMessage: "Out of memory allocating {size} bytes."
errorClass: JaxRuntimeError
symptoms: [OOM, RESOURCE_EXHAUSTED, RAM full, process killed]
compare: memory
documentation: >-
  The CPU backend asked the operating system for one buffer of this size and was refused. Divide the
  number by 4 for `float32`, or 8 for `float64`, and the result is often a recognisable product of
  your array lengths. A program that grows gradually is more likely to be killed by the system with
  no message.
triggerScenarios: >-
  Broadcasting a column of shape `(n, 1)` against a vector of shape `(n,)` builds an `(n, n)` array
  by accident. Otherwise an all-pairs computation, a dense Jacobian or a large `jax.vmap` really is
  that big.
solutions:
  - cause: A stray axis, or an all-pairs step, makes an array grow with the square of a length.
    fix: >-
      Print the shapes that enter the failing expression, and `squeeze` an `(n, 1)` operand that
      meets an `(n,)` one. If you do mean every pair, reduce it piece by piece with `jax.lax.map(f,
      xs, batch_size=n)`.
    sign: One buffer would take 64 GiB or more.
    when: {size: '>=64GiB', unless: {caller: [jacfwd, jacrev, jacobian, hessian]}}
    only: {size: '>=256MiB'}
  - cause: An intermediate array is larger than the free memory.
    fix: >-
      Work through the data in pieces with `jax.lax.map(f, xs, batch_size=n)`, and reduce each piece
      as you go. Check first that the size is one you expect, and not that of an `(n, 1)` array
      broadcast against `(n,)`.
    sign: The buffer takes between 1 and 64 GiB.
    when: {size: '>=1GiB,<64GiB', unless: {caller: [jacfwd, jacrev, jacobian, hessian]}}
    only: {size: '>=256MiB'}
  - cause: A whole Jacobian or Hessian is being built.
    fix: >-
      Use `jax.jvp` or `jax.vjp` where the matrix is only multiplied by a vector. For a derivative
      per example, differentiate the function of one example and `jax.vmap` that.
    sign: The traceback calls a Jacobian or Hessian function.
    when: {caller: [jacfwd, jacrev, jacobian, hessian], size: '>=256MiB'}
    only: {size: '>=256MiB'}
  - cause: The process had already used up its memory.
    fix: >-
      Drop arrays that you no longer need; `jax.live_arrays()` lists those still held. If there are
      few, raise the job's memory limit and check `ulimit -v`.
    sign: Even a buffer under 256 MiB was refused.
    when: {size: <256MiB}
    only: {size: <64GiB}
exampleFix: |
  import jax.numpy as jnp

  predictions = jnp.ones((10_000_000, 1))
  targets = jnp.zeros(10_000_000)

  # before
  residuals = predictions - targets
  residuals.block_until_ready()

  # after
  residuals = predictions.squeeze(-1) - targets
  assert residuals.shape == (10_000_000,)
tags: [cpu, xla]
backgroundTag: out-of-memory
