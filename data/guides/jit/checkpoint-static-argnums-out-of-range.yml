id: "fbdadaaa3f7d"
repo: jax-ml/jax
slug: checkpoint-static-argnums-out-of-range
writtenBy: model
errorMessage: "the `static_argnums` argument to `jax.checkpoint` / `jax.remat` can only take integer values greater than or equal to `-len(args)` and less than `len(args)`, but got {static_argnums}, while `len(args)` = {count}"
wordings:
  - "the `static_argnums` argument to `jax.checkpoint` / `jax.remat` can only take integer values greater than or equal to `-len(args)` and less than `len(args)`, but got {static_argnums}"
errorClass: ValueError
documentation: >-
  `jax.checkpoint` applies `static_argnums` to the arguments that were passed by position in this call,
  and `len(args)` is their number. Unlike `jax.jit`, it does not match positions to keywords through the
  signature.
triggerScenarios: >-
  The static argument was passed by keyword, or was left to its default. Less often, the position was
  counted from 1. A library wrapper may shift the numbers, so those in the message can differ from
  yours.
solutions:
  - fix: >-
      Pass the static argument, and everything before it, by position, even when it has its default
      value. To keep the keyword, bind it with `functools.partial` before applying `jax.checkpoint`,
      and drop `static_argnums`.
exampleFix: |
  from functools import partial

  import jax

  @partial(jax.checkpoint, static_argnums=1)
  def block(x, residual=False):
      return x + x**2 if residual else x**2

  # before
  block(3.0, residual=True)

  # after
  assert block(3.0, True) == 12.0
tags: [autodiff]
backgroundTag: static-argument-misuse
