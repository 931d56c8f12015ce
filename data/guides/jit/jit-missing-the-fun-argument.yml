id: "cf358d793a38"
repo: jax-ml/jax
slug: jit-missing-the-fun-argument
writtenBy: model
errorMessage: "jit() missing 1 required positional argument: 'fun'"
errorClass: TypeError
runOn: ["0.6.2"]
symptoms:
  - jit decorator with options fails on older JAX
  - "@jax.jit(static_argnums=...) does not work without partial"
  - cannot put parentheses after the jit decorator
documentation: >-
  `jax.jit` was called with options but no function. Recent releases return a decorator in that case,
  while older ones, such as 0.6, need the function in the same call.
triggerScenarios: >-
  `@jax.jit(static_argnames=...)` or `@jax.jit()` on an older JAX, often in code that was written for a
  newer one.
solutions:
  - fix: >-
      Write the decorator as `@functools.partial(jax.jit, static_argnames=...)`, which works on old
      and new releases. With no options, write `@jax.jit` without parentheses. If the decorator is in
      a library, upgrade JAX to the release that the library asks for.
exampleFix: |
  from functools import partial

  import jax
  import jax.numpy as jnp

  # before
  @jax.jit(static_argnames="count")
  def tail(x, count):
      return x[-count:]

  # after
  @partial(jax.jit, static_argnames="count")
  def tail(x, count):
      return x[-count:]

  assert tail(jnp.arange(5), 2).tolist() == [3, 4]
tags: [jit]
backgroundTag: missing-argument
