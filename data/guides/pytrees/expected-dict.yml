id: "d9002474e64c"
repo: jax-ml/jax
slug: expected-dict
writtenBy: model
errorMessage: "Expected dict, got {value}."
errorClass: ValueError
runOn: ["0.9.2"]
symptoms:
  - optimizer update fails because I passed the loss and gradients together
  - tree map of a params dictionary with a tuple or an array fails
  - took the gradient of the wrong argument and the update breaks
documentation: >-
  JAX was walking two pytrees side by side, and where the first has a plain `dict`, the second has
  the value shown. Other mappings, such as Flax's `FrozenDict` or an `OrderedDict`, are different
  node types even with identical keys. Up to JAX 0.9 this comes from `jax.tree.map`; later it comes
  only from code that calls `flatten_up_to` on a treedef.
triggerScenarios: >-
  One tree is a `FrozenDict` and the other a `dict`. The second tree is `None`, an array or a tuple
  because the wrong value was passed. One tree is nested a level deeper than the other.
commonSituations: >-
  Optax masks and updates in code written when Flax's `init` returned a `FrozenDict`. Passing
  `(grads, aux)` or a whole model object to an optimiser that expects only the gradients.
solutions:
  - cause: >-
      The second tree is not the one you meant: often it is a gradient for the data, or the loss.
    fix: >-
      `jax.grad` differentiates its first argument, so put the parameters first or set `argnums`.
      Unpack `jax.value_and_grad` as `loss, grads`. If the value is a `TrainState`, pass its `params`.
    sign: The value shown is an array, a tracer or a whole state.
    when: {text: [got Array, got Traced*, got JitTracer, got TrainState]}
    example: |
      import jax

      def loss(x, params):
          return params["w"] * x

      params = {"w": 2.0}

      # before
      jax.tree.map(lambda p, g: p - g, params, jax.grad(loss)(0.5, params))

      # after
      grads = jax.grad(loss, argnums=1)(0.5, params)
      assert jax.tree.map(lambda p, g: p - g, params, grads) == {"w": 1.5}
  - cause: A function returned a pair, and the pair was used as the updates or gradients.
    fix: >-
      Give each half a name: `updates, opt_state = tx.update(...)`, `loss, grads =
      jax.value_and_grad(f)(params)`, or `grads, aux = jax.grad(f, has_aux=True)(params)`.
    sign: The value shown starts with `(`.
    when: {text: "Expected dict, got ("}
    example: |
      import jax

      params = {"w": 2.0}
      loss_and_grad = jax.value_and_grad(lambda p: p["w"] ** 2)

      # before
      jax.tree.map(lambda p, g: p - 0.25 * g, params, loss_and_grad(params))

      # after
      loss, grads = loss_and_grad(params)
      assert jax.tree.map(lambda p, g: p - 0.25 * g, params, grads) == {"w": 1.0}
  - cause: The other tree is a different kind of mapping.
    fix: >-
      Make it a plain `dict` at every level before you create optimiser state:
      `flax.core.unfreeze(tree)` for a `FrozenDict`, `nnx.to_pure_dict(state)` for an NNX `State`,
      and `dict(...)` on each level of an `OrderedDict`.
    sign: The value starts with `FrozenDict`, `State` or `OrderedDict`.
    when: {text: [got FrozenDict, got OrderedDict, got defaultdict, "got State({"]}
    example: |
      from collections import OrderedDict

      import jax

      params, restored = {"b": 0.0, "w": 1.0}, OrderedDict(w=2.0, b=0.5)

      # before
      jax.tree.map(max, params, restored)

      # after
      assert jax.tree.map(max, params, dict(restored)) == {"b": 0.5, "w": 2.0}
references:
  - https://github.com/google-deepmind/optax/issues/160
  - https://github.com/google/dopamine/issues/223
tags: [pytrees]
backgroundTag: pytree-structure-mismatch
