id: "b77226bd49fd"
repo: jax-ml/jax
slug: checkpoint-concrete-removed
writtenBy: model
errorMessage: "The `concrete` option to `jax.checkpoint` was deprecated in JAX v0.8.2, and removed in JAX v0.10.0. In its place please use `static_argnums`; for details refer to https://docs.jax.dev/en/latest/jep/11830-new-remat-checkpoint.html."
wordings:
  - "The 'concrete' option to jax.checkpoint / jax.remat is deprecated; in its place, you can use its `static_argnums` option, and if necessary the `jax.ensure_compile_time_eval()` context manager.\n\nFor example, if using `concrete=True` for an `is_training` flag:\n\n  from functools import partial\n\n  @partial(jax.checkpoint, concrete=True)\n  def foo(x, is_training):\n    if is_training:\n      return f(x)\n    else:\n      return g(x)\n\nreplace it with a use of `static_argnums`:\n\n  @partial(jax.checkpoint, static_argnums=(1,))\n  def foo(x, is_training):\n    ...\n\nIf jax.numpy operations need to be performed on static arguments, we can use the `jax.ensure_compile_time_eval()` context manager. For example, we can replace this use of `concrete=True`\n:\n  @partial(jax.checkpoint, concrete=True)\n  def foo(x, y):\n    if y > 0:\n      return f(x)\n    else:\n      return g(x)\n\nwith this combination of `static_argnums` and `jax.ensure_compile_time_eval()`:\n\n  @partial(jax.checkpoint, static_argnums=(1,))\n  def foo(x, y):\n    with jax.ensure_compile_time_eval():\n      y_pos = y > 0\n    if y_pos:\n      return f(x)\n    else:\n      return g(x)\n\nSee https://docs.jax.dev/en/latest/jep/11830-new-remat-checkpoint.html"
  - "checkpoint() got an unexpected keyword argument 'concrete'"
  - "remat() got an unexpected keyword argument 'concrete'"
errorClass: NotImplementedError
documentation: >-
  `jax.checkpoint` was passed `concrete`, an option that JAX has removed. `concrete=True` once let
  the body branch on the values of its arguments, but the body is now always traced abstractly.
  Since JAX 0.10.0 even `concrete=False` fails, and from 0.11.0 the error is a plain `TypeError`.
triggerScenarios: >-
  Older model code, or a wrapper in a neural network library, forwards `concrete` to
  `jax.checkpoint` or `jax.remat`.
solutions:
  - cause: Your code passes `concrete` to `jax.checkpoint` or `jax.remat`.
    fix: >-
      Remove `concrete`, list the arguments that drive Python control flow in `static_argnums`, and
      pass them by position. If a branch depends on array data, use `jax.lax.cond` or `jnp.where`.
      Code that cannot be edited needs a JAX before 0.10.
    sign: The call with `concrete=` is in a file of yours.
    when: {source: concrete, unless: {frames: flax/core/lift.py}}
    install: jax<0.10
    example: |
      import jax

      def block(x, training):
          return 2 * x if training else x

      # before
      jax.checkpoint(block, concrete=True)

      # after
      assert jax.grad(jax.checkpoint(block, static_argnums=1))(1.0, True) == 2.0
    runOn: ["0.10.2"]
  - cause: An older Flax passes the option on from `nn.remat`, even when you did not set it.
    fix: >-
      Upgrade Flax to a release that has stopped passing it. If Flax has to stay, hold JAX below
      0.10.
    sign: The traceback goes through `flax/core/lift.py`.
    when: {frames: flax/core/lift.py, unless: {source: concrete=True}}
    install: flax
    needs: an older Flax
references:
  - https://github.com/jax-ml/jax/blob/jax-v0.10.2/jax/_src/ad_checkpoint.py
tags: [autodiff, deprecations]
backgroundTag: removed-api
