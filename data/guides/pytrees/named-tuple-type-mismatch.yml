id: "42b1cecb8d26"
repo: jax-ml/jax
slug: named-tuple-type-mismatch
writtenBy: model
errorMessage: "Named tuple type mismatch: expected type: {expected_type}, tuple: {value}."
errorClass: ValueError
documentation: >-
  Both pytrees have a named tuple of the same length here, but of different classes. JAX compares
  the class objects themselves, so two definitions with the same name and fields do not match.
triggerScenarios: >-
  The class is defined inside a function and so is made anew on each call. A notebook cell that
  defines it was run again. Two optimisers with different state classes were mixed.
solutions:
  - fix: >-
      Define the named tuple once, at module level, and create all instances from that definition. Or
      convert an instance left over from an earlier definition with `NewClass(*old)`, provided the
      fields are in the same order.
exampleFix: |
  from typing import NamedTuple

  import jax

  # before
  def make_point(x, y):
      class Point(NamedTuple):
          x: float
          y: float
      return Point(x, y)

  jax.tree.structure(make_point(0.0, 0.0)).flatten_up_to(make_point(1.0, 2.0))

  # after
  class Point(NamedTuple):
      x: float
      y: float

  assert jax.tree.structure(Point(0.0, 0.0)).flatten_up_to(Point(1.0, 2.0)) == [1.0, 2.0]
tags: [pytrees]
backgroundTag: pytree-structure-mismatch
