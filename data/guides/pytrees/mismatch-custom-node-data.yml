id: "15f16e9545b9"
repo: jax-ml/jax
slug: mismatch-custom-node-data
writtenBy: model
errorMessage: "Mismatch custom node data: {expected} != {actual}; value: {value}."
errorClass: ValueError
documentation: >-
  Two pytrees have the same custom node class at one position, but its auxiliary data (the static
  fields) differs. Whatever a flatten function returns as auxiliary data belongs to the structure
  and is compared with `==`. The reference tree's data is left of `!=` and the other tree's is on
  the right.
triggerScenarios: >-
  The objects were built with different settings, field names or keys. The static data holds a
  lambda, a `functools.partial` or another object that compares by identity, and was created twice.
  A value that changes, such as a step count, is stored as static.
commonSituations: >-
  Two Flax `TrainState` objects with separately built optimisers, for example one from
  `jax.eval_shape` and one real. An Equinox model altered after its optimiser state was made.
solutions:
  - cause: The two objects have different keys or settings.
    fix: >-
      Find the item that differs across `!=`. For `params` or `batch_stats`, use
      `variables["params"]` on both sides. For extra NNX keys, select with `nnx.state(model,
      nnx.Param)`. For a changed layer, initialise the optimiser again. A value that is meant to
      vary belongs among the node's children, not in its auxiliary data.
    sign: Names or numbers differ between the two sides.
    example: |
      import flax
      import jax

      variables = flax.core.freeze({"params": {"bias": 0.5, "kernel": 2.0}})
      treedef = jax.tree.structure(variables["params"])

      # before
      treedef.flatten_up_to(variables)

      # after
      assert treedef.flatten_up_to(variables["params"]) == [0.5, 2.0]
  - cause: A static field holds a function or an optimiser that was created twice.
    fix: >-
      Create it once and share it between both objects. Give a configuration class value equality with
      `@dataclasses.dataclass(frozen=True)`.
    sign: Only memory addresses such as `0x7f...` differ.
    when: {value: expected, holds: at 0x*, unless: {text: _flatten._Missing}}
    only: {text: 0x*}
    example: |
      import jax

      class Layer:
          def __init__(self, weight, activation):
              self.weight, self.activation = weight, activation

      jax.tree_util.register_pytree_node(
          Layer,
          lambda layer: ([layer.weight], layer.activation),
          lambda activation, children: Layer(children[0], activation),
      )

      # before
      online = Layer(1.0, lambda x: x * x)
      target = Layer(3.0, lambda x: x * x)
      jax.tree.structure(online).flatten_up_to(target)

      # after
      def square(x):
          return x * x

      online, target = Layer(1.0, square), Layer(3.0, square)
      assert jax.tree.structure(online).flatten_up_to(target) == [3.0]
  - cause: The whole result of `nnx.value_and_grad` reached the optimiser.
    fix: >-
      Call `optimizer.update(model, grads)` with the second half of `loss, grads`. After `nnx.grad`
      with `has_aux=True`, the gradients are the first half.
    sign: One side of `!=` is `(0,)` or `(1,)`.
    when: {text: ['data: (0,) !=', 'data: (1,) !=', '!= (0,);', '!= (1,);'], value: value, holds: State}
    only: {text: ['(0,)', '(1,)']}
    example: |
      import jax
      from flax import nnx

      params = nnx.State({"w": 2.0})
      result = jax.value_and_grad(lambda p: p["w"] ** 2)(params)

      # before
      jax.tree.structure(params).flatten_up_to(nnx.State({1: result[1]}))  # how NNX sees the pair

      # after
      loss, grads = result
      assert jax.tree.structure(params).flatten_up_to(grads) == [4.0]
  - cause: One of two Equinox modules holds an attribute that is not a field, such as a `functools.cached_property` that has been read.
    fix: >-
      Make it a plain `@property`, which is computed at each use, or a declared field that `__init__` sets. Since Equinox
      0.13.3 such an extra attribute changes the module's tree structure.
    sign: The message compares five `Missing` entries with one.
    when: {text: ['(Missing, Missing', _flatten._Missing, _Sentinel.MISSING]}
    only: {text: ['*Missing']}
references:
  - https://github.com/ExPlanetology/atmodeller/issues/144
  - https://github.com/jax-ml/jax/issues/10710
tags: [pytrees]
backgroundTag: pytree-structure-mismatch
