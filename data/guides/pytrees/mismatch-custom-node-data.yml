id: "15f16e9545b9"
repo: jax-ml/jax
slug: mismatch-custom-node-data
writtenBy: model
errorMessage: "Mismatch custom node data: {expected} != {actual}; value: {value}."
errorClass: ValueError
documentation: >-
  Both pytrees have the same registered class at this position, but their static parts differ.
  Whatever a flatten function returns as auxiliary data belongs to the structure and is compared
  with `==`. The reference tree's data is left of `!=` and the other tree's is on the right.
triggerScenarios: >-
  The objects were built with different settings, field names or keys. The static data holds a
  lambda, a `functools.partial` or another object that compares by identity, and was created twice.
  A value that changes, such as a step count, is stored as static.
commonSituations: >-
  Two Flax `TrainState` objects with separately built optimisers, for example one from
  `jax.eval_shape` and one real. An Equinox model altered after its optimiser state was made.
solutions:
  - >-
    Build both objects from the very same static values: create each function or optimiser once and
    share it.
  - >-
    Move values that are meant to differ from the auxiliary data to the children in the flatten
    function. They are then traced under `jax.jit`.
  - >-
    Give configuration objects value equality, for example with
    `@dataclasses.dataclass(frozen=True)`.
  - >-
    If only the arrays matter, copy them into the reference structure with
    `jax.tree.unflatten(jax.tree.structure(a), jax.tree.leaves(b))`. Nothing then checks that they
    correspond.
exampleFix: |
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
references:
  - https://github.com/jax-ml/jax/issues/10710
tags: [pytrees]
backgroundTag: pytree-structure-mismatch
