id: "f84192fd1692"
repo: jax-ml/jax
slug: checkpoint-traces-a-flag
writtenBy: model
errorMessage: "{error}\n\nConsider using the `static_argnums` parameter for `jax.remat` or `jax.checkpoint`. See the `jax.checkpoint` docstring and its example involving `static_argnums`:"
errorClass: ConcretizationTypeError
documentation: >-
  `jax.checkpoint`, also called `jax.remat`, traces all the arguments of the function it wraps,
  including Python booleans and integers. The function then needed the actual value of one. Being static
  in an enclosing `jax.jit` does not carry over.
triggerScenarios: >-
  A flag such as `training` or `deterministic`, or a size, passed to a layer that has just been wrapped
  for gradient checkpointing.
solutions:
  - >-
    Give the flag's position in `static_argnums` of `jax.checkpoint`, and pass the flag positionally.
  - >-
    Bind the flag before wrapping: `jax.checkpoint(functools.partial(block, training=True))`.
  - >-
    If the condition comes from array data, it cannot be static. Select with `jnp.where` or
    `jax.lax.cond`.
exampleFix: |
  import jax

  def block(x, training):
      return 0.5 * x**2 if training else x**2

  # before
  jax.grad(jax.checkpoint(block))(3.0, True)

  # after
  assert jax.grad(jax.checkpoint(block, static_argnums=1))(3.0, True) == 3.0
tags: [autodiff, tracing]
backgroundTag: static-argument-misuse
