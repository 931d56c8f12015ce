id: "6701ce3e6360"
repo: jax-ml/jax
slug: duplicate-pytree-registration
writtenBy: model
errorMessage: "Duplicate custom PyTreeDef type registration for {type}."
errorClass: ValueError
symptoms:
  - registering a class twice fails
  - rerunning the notebook cell with register_pytree_node fails
  - cannot register a class that is already a pytree
documentation: >-
  A class can be registered as a pytree node only once in a process, and a registration cannot be
  replaced. The class in the message was already known to JAX when the call ran.
triggerScenarios: >-
  The registration sits in a function, a constructor or a notebook cell that runs more than once. A
  base class or decorator from a library already registered the class. Two packages both register
  the same third-party type.
solutions:
  - >-
    Register the class once, next to its definition at module level.
  - >-
    Remove your own registration from classes that get one automatically, such as subclasses of
    `equinox.Module` or classes decorated with `flax.struct.dataclass`.
  - >-
    In a notebook, keep the class and its registration in one cell, so that rerunning it registers a
    new class. If two packages collide, upgrade them, or wrap the type in a class of your own.
exampleFix: |
  import jax

  class Box:
      def __init__(self, value):
          self.value = value

  def flatten(box):
      return [box.value], None

  def unflatten(_, children):
      return Box(*children)

  # before
  def make_box(value):
      jax.tree_util.register_pytree_node(Box, flatten, unflatten)
      return Box(value)

  boxes = [make_box(1.0), make_box(2.0)]

  # after
  jax.tree_util.register_pytree_node(Box, flatten, unflatten)
  assert jax.tree.leaves([Box(1.0), Box(2.0)]) == [1.0, 2.0]
tags: [pytrees]
backgroundTag: pytree-registration
