id: "e1a75dd3fc76"
repo: jax-ml/jax
slug: reverse-mode-through-while-loop
writtenBy: model
errorMessage: "Reverse-mode differentiation does not work for lax.while_loop or lax.fori_loop with dynamic start/stop values. Try using lax.scan, or using fori_loop with static start/stop."
wordings:
  - "Reverse-mode differentiation does not work for lax.while_loop or lax.fori_loop. Try using lax.scan instead."
  - "Reverse-mode differentiation does not work for lax.while_loop. Try using lax.scan, or lax.fori_loop with constant bounds."
errorClass: ValueError
common: 2
documentation: >-
  The backward pass needs values saved from every iteration, and the memory for them has to be sized
  at compile time. The number of iterations of `jax.lax.while_loop` is not known then.
  `jax.lax.fori_loop` turns into such a loop whenever one of its bounds is traced.
triggerScenarios: >-
  A step count passed as an ordinary argument of a jitted function and used as a `fori_loop` bound.
  A loop that runs until a tolerance is met. A library routine that has such a loop inside.
commonSituations: >-
  Gradients through iterative solvers and simulators, such as the constraint solver of MuJoCo MJX.
solutions:
  - >-
    Give the loop a fixed length: use `jax.lax.fori_loop` with Python integer bounds (list them in
    `static_argnames` under `jax.jit`) or `jax.lax.scan`. Each new length compiles again, and memory
    grows with the number of steps.
  - >-
    For a loop that stops on a condition, scan for a maximum number of steps and use `jax.lax.cond`
    in the body to pass the state through unchanged once it is done. Memory is reserved for the
    maximum.
  - >-
    With few inputs, use `jax.jacfwd` or `jax.jvp`, which do work through `while_loop`. The cost
    grows with the number of inputs.
  - >-
    If the loop finds a root or fixed point, wrap it in `jax.lax.custom_root`, which differentiates
    the equation and not the iterations. If no gradient should pass through the loop, apply
    `jax.lax.stop_gradient` to its inputs.
exampleFix: |
  import jax

  def grow(rate, steps):
      return jax.lax.fori_loop(0, steps, lambda i, total: total * rate, 1.0)

  # before
  jax.jit(jax.grad(grow))(2.0, 3)

  # after
  slope = jax.jit(jax.grad(grow), static_argnames="steps")(2.0, 3)
  assert slope == 12.0
references:
  - https://github.com/google-deepmind/mujoco/issues/1207
  - https://github.com/keras-team/keras/issues/18957
tags: [autodiff, control-flow]
backgroundTag: not-differentiable
