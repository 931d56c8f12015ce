id: nnx-copy-changes-with-the-model
repo: google/flax
slug: nnx-copy-changes-with-the-model
writtenBy: model
title: A saved copy of an NNX model changes along with the model
symptoms:
  - best weights kept for early stopping equal the last weights
  - nnx.state snapshot is overwritten by training
  - target network is always identical to the online network
  - difference between old and new parameters is always zero
  - EMA or teacher model follows the student exactly
  - copy made with nnx.split and nnx.merge shares its parameters
  - backup of the params is aliased to the live model
  - restoring the best state changes nothing
  - shallow copy of a module keeps training
  - reference model in DPO or PPO is not fixed
  - old policy equals the new policy
documentation: >-
  `nnx.state` and `nnx.split` return the model's own `Variable` objects, not copies of them. Training writes
  new values into those objects, so everything that holds them changes too.
diagnostic:
  text: >-
    Run this on the model and on your copy, which may be a module or a state. Any shared variable will follow
    the model. An independent copy shares none.
  setup: |
    import jax
    from flax import nnx

    model = nnx.Linear(1, 1, rngs=nnx.Rngs(0))
    snapshot = nnx.state(model)
  code: |
    def variables(tree):
        return {id(v) for v in jax.tree.leaves(tree, is_leaf=lambda v: isinstance(v, nnx.Variable))}

    print(len(variables(model) & variables(snapshot)), "of", len(variables(model)), "variables are shared")
solutions:
  - cause: >-
      The snapshot is the result of `nnx.state(model)`.
    sign: >-
      The snapshot always equals the current weights, and restoring it changes nothing.
    fix: >-
      Take it with `nnx.clone(nnx.state(model))`, which makes new variables. The old weights then stay in
      memory beside the new ones. If the training step donates the model's buffers, copy the arrays too, with
      `jax.tree.map(jnp.copy, ...)`.
    example: |
      import jax.numpy as jnp
      import optax
      from flax import nnx

      model = nnx.Linear(1, 1, rngs=nnx.Rngs(0))
      optimizer = nnx.Optimizer(model, optax.sgd(1.0), wrt=nnx.Param)

      @nnx.jit
      def train_step(model, optimizer):
          optimizer.update(model, nnx.grad(lambda m: m(jnp.ones(1)).sum())(model))

      # before
      best = nnx.state(model)
      train_step(model, optimizer)
      assert best["bias"][0] == 0, f"the saved bias went from 0 to {best['bias'][0]}"

      # after
      best = nnx.clone(nnx.state(model))
      train_step(model, optimizer)
      assert best["bias"][0] == 0, f"the saved bias went from 0 to {best['bias'][0]}"
  - cause: >-
      The second model is built with `nnx.merge(*nnx.split(model))`.
    sign: >-
      The two modules are different objects, but they share all their variables.
    fix: >-
      Build it with `nnx.clone(model)`, or pass `copy=True` to `nnx.merge`. From then on, bring it up to date
      yourself with `nnx.update(target, nnx.state(model))`.
    example: |
      import jax.numpy as jnp
      import optax
      from flax import nnx

      model = nnx.Linear(1, 1, rngs=nnx.Rngs(0))
      optimizer = nnx.Optimizer(model, optax.sgd(1.0), wrt=nnx.Param)

      @nnx.jit
      def train_step(model, optimizer):
          optimizer.update(model, nnx.grad(lambda m: m(jnp.ones(1)).sum())(model))

      # before
      target = nnx.merge(*nnx.split(model))
      train_step(model, optimizer)
      assert target.bias[0] == 0, f"the target's bias went from 0 to {target.bias[0]}"

      # after
      target = nnx.clone(model)
      train_step(model, optimizer)
      assert target.bias[0] == 0, f"the target's bias went from 0 to {target.bias[0]}"
tags: [nnx, training]
backgroundTag: state-not-updated
