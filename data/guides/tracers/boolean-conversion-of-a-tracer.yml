id: "5dbd01f47aad"
repo: jax-ml/jax
slug: boolean-conversion-of-a-tracer
writtenBy: model
errorMessage: "Attempted boolean conversion of {tracer}.{origin}"
wordings:
  - "Abstract tracer value encountered where concrete value is expected: {tracer}\nThe problem arose with the `bool` function. {origin}"
  - "Abstract value passed to `bool`, which requires a concrete value."
errorClass: TracerBoolConversionError
common: 1
documentation: >-
  Python needed `True` or `False` from an array whose value is not known yet. While `jax.jit`,
  `jax.vmap` or `jax.lax.scan` traces your function, its arguments are stand-ins with a shape and a
  dtype but no numbers, so Python cannot choose which branch to record. The lines after the message
  name the argument that the condition depends on.
triggerScenarios: >-
  An `if`, `while`, `assert`, `and`, `or` or `not` on a traced array. The built-ins `min`, `max` and
  `sorted`, and a chained comparison like `0 < x < 1`, test truth too without looking like it.
commonSituations: >-
  A function that worked until `@jax.jit` was added. A `training=True` flag passed as an ordinary
  argument, which `jax.jit` turns into a traced boolean.
solutions:
  - >-
    If the condition depends on data, select with `jnp.where(condition, a, b)`. Both sides are
    computed, so each must be safe to evaluate for every input.
  - >-
    If the condition is a setting such as `training`, name it in `static_argnames` of `jax.jit`. The
    function is compiled again for each new value.
  - >-
    If one branch is expensive, use `jax.lax.cond`, which runs only the chosen one (under `jax.vmap`
    it runs both). For a loop, use `jax.lax.while_loop`.
  - >-
    Write `&`, `|` and `~` for `and`, `or` and `not`, and `jnp.minimum` or `jnp.maximum` for the
    built-ins.
exampleFix: |
  import jax
  import jax.numpy as jnp

  # before
  @jax.jit
  def clip_norm(grad):
      norm = jnp.linalg.norm(grad)
      if norm > 1.0:
          return grad / norm
      return grad

  clip_norm(jnp.array([3.0, 4.0]))

  # after
  @jax.jit
  def clip_norm(grad):
      norm = jnp.linalg.norm(grad)
      return grad / jnp.where(norm > 1.0, norm, 1.0)

  assert jnp.allclose(clip_norm(jnp.array([3.0, 4.0])), jnp.array([0.6, 0.8]))
preventionTips:
  - Branching on `x.shape`, `x.ndim` or `x.dtype` is always safe, because those are known while tracing.
tags: [jit, tracing]
backgroundTag: concrete-value-required
