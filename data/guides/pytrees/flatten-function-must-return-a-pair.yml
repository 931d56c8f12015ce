id: "a16dacf735c7"
repo: jax-ml/jax
slug: flatten-function-must-return-a-pair
writtenBy: model
errorMessage: "The to_iterable function for a custom PyTree node should return a (children, aux_data) tuple, got {value}"
wordings:
  - "PyTree custom to_iterable function should return a pair"
errorClass: ValueError
documentation: >-
  `to_iterable` is JAX's internal name for the flatten function of a registered class. It must
  return a tuple of exactly two things: a sequence of the dynamic values, and the static data needed
  to rebuild the object. The message shows what yours returned.
triggerScenarios: >-
  `tree_flatten` returns the fields directly, or only the list of children. It has no `return`
  statement.
solutions:
  - fix: >-
      Return `(children, None)` when there is no static data, with the children in a tuple or list of
      their own. For a dataclass, use `jax.tree_util.register_dataclass` and write no flatten function
      at all.
exampleFix: |
  import jax

  class Vector:
      def __init__(self, x, y, z):
          self.x, self.y, self.z = x, y, z

  def rebuild(_, children):
      return Vector(*children)

  # before
  jax.tree_util.register_pytree_node(Vector, lambda v: (v.x, v.y, v.z), rebuild)
  jax.tree.leaves(Vector(1.0, 2.0, 3.0))

  # after
  jax.tree_util.register_pytree_node(Vector, lambda v: ((v.x, v.y, v.z), None), rebuild)
  assert jax.tree.leaves(Vector(1.0, 2.0, 3.0)) == [1.0, 2.0, 3.0]
tags: [pytrees]
backgroundTag: pytree-registration
