id: "9565a599795d"
repo: patrick-kidger/equinox
slug: jax-array-set-as-static
writtenBy: model
errorMessage: "A JAX array is being set as static! This can result in unexpected behavior and is usually a mistake to do."
errorClass: UserWarning
symptoms:
  - warning when freezing a weight with static=True in Equinox
  - marking a buffer as non-trainable with eqx.field warns
  - keeping a constant array in a static field of an eqx.Module
documentation: >-
  A static field is stored in the tree's structure, which JAX compares and hashes to look up compiled
  code. Arrays support neither well, so a later call may fail or compile again. NumPy arrays draw this
  warning too, as does a submodule that holds arrays.
triggerScenarios: >-
  `eqx.field(static=True)` on a buffer, a mask or a table of positions, in order to keep it from being
  trained.
solutions:
  - cause: An array was marked static to freeze it.
    fix: >-
      Make it an ordinary field, and read it through `jax.lax.stop_gradient(self.table)`. With weight
      decay, also leave it out of the optimiser's parameters. If it is a shape or a few settings, store
      `tuple(x.tolist())`, which may be static.
    example: |
      import equinox as eqx
      import jax
      import jax.numpy as jnp

      # before
      class Scale(eqx.Module):
          table: jax.Array = eqx.field(static=True)

      Scale(jnp.ones(2))

      # after
      class Scale(eqx.Module):
          table: jax.Array

          def __call__(self, x):
              return x * jax.lax.stop_gradient(self.table)

      grads = eqx.filter_grad(lambda m: m(3.0).sum())(Scale(jnp.ones(2)))
      assert grads.table.tolist() == [0.0, 0.0]
tags: [modules]
backgroundTag: equinox-modules
