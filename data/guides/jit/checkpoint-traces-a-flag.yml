id: "f84192fd1692"
repo: jax-ml/jax
slug: checkpoint-traces-a-flag
writtenBy: model
errorMessage: "{error}\n\nConsider using the `static_argnums` parameter for `jax.remat` or `jax.checkpoint`. See the `jax.checkpoint` docstring and its example involving `static_argnums`:"
errorClass: ConcretizationTypeError
symptoms:
  - gradient checkpointing breaks my training flag
  - if on a boolean argument fails after adding remat
  - nn.remat fails on the deterministic option
documentation: >-
  `jax.checkpoint`, also called `jax.remat`, traces all the arguments of the function it wraps,
  including Python booleans and integers. The function then needed the actual value of one. Being static
  in an enclosing `jax.jit` does not carry over.
triggerScenarios: >-
  A flag such as `training` or `deterministic` passed to a layer that has just been wrapped for gradient
  checkpointing.
solutions:
  - cause: A flag is a non-static argument of the function that `jax.checkpoint` wraps.
    fix: >-
      Give its position in `static_argnums` and pass it positionally, or bind it with
      `functools.partial` before wrapping. If the condition comes from array data, select with
      `jnp.where` instead.
    sign: The message names the flag's parameter.
    example: |
      import jax

      def block(x, training):
          return 0.5 * x**2 if training else x**2

      # before
      jax.grad(jax.checkpoint(block))(3.0, True)

      # after
      assert jax.grad(jax.checkpoint(block, static_argnums=1))(3.0, True) == 3.0
  - cause: A flag is passed to a Linen module that is wrapped in `nn.remat`.
    fix: >-
      Write `nn.remat(Block, static_argnums=(2,))` for `__call__(self, x, train)`: `self` counts as 0.
      Pass the flag by position, not by keyword.
    sign: The function being traced is `core_fn`, in Flax's `transforms.py`.
    when: {text: [function core_fn, flax/linen/transforms.py, flax/core/lift.py]}
    example: |
      import jax.numpy as jnp
      from flax import linen as nn

      class Block(nn.Module):
          @nn.compact
          def __call__(self, x, train):
              return nn.Dropout(0.5, deterministic=not train)(x)

      # before
      nn.remat(Block)().apply({}, jnp.ones(2), False)

      # after
      y = nn.remat(Block, static_argnums=(2,))().apply({}, jnp.ones(2), False)
      assert y.tolist() == [1.0, 1.0]
references:
  - https://github.com/google/flax/issues/3630
tags: [autodiff, tracing]
backgroundTag: static-argument-misuse
