id: "c9292e7ad741"
repo: jax-ml/jax
slug: register-dataclass-on-a-plain-class
writtenBy: model
errorMessage: "register_dataclass: data_fields and meta_fields are required when nodetype is not a dataclass. Got {nodetype}."
errorClass: TypeError
documentation: >-
  Without explicit lists, `jax.tree_util.register_dataclass` reads the fields from the dataclass
  definition. The class it received was not a dataclass at that moment. Registration does not turn
  it into one.
triggerScenarios: >-
  The two decorators are in the wrong order, so registration runs first. `@dataclasses.dataclass` is
  missing, or the class is made with another library such as attrs.
solutions:
  - cause: The class is not a dataclass, or not yet one when it is registered.
    fix: >-
      Put `@jax.tree_util.register_dataclass` above `@dataclasses.dataclass`; decorators apply from
      the bottom up. For another kind of class, pass both `data_fields` and `meta_fields`, which its
      constructor must accept as keywords.
exampleFix: |
  import dataclasses

  import jax

  # before
  @dataclasses.dataclass
  @jax.tree_util.register_dataclass
  class Particle:
      position: float
      velocity: float

  # after
  @jax.tree_util.register_dataclass
  @dataclasses.dataclass
  class Particle:
      position: float
      velocity: float

  assert jax.tree.leaves(Particle(1.0, -2.0)) == [1.0, -2.0]
tags: [pytrees]
backgroundTag: pytree-registration
