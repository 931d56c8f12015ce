id: "6424a188db33"
repo: jax-ml/jax
slug: mismatch-custom-dataclass-node-data
writtenBy: model
errorMessage: "Mismatch custom dataclass node data: {expected} != {actual}; value: {value}."
errorClass: ValueError
documentation: >-
  Two instances of a dataclass registered with `jax.tree_util.register_dataclass` disagree in a
  static field, which makes them different structures. The two tuples in the message hold the static
  fields in the same order, so look for the position where they differ. Functions that look alike
  but have different addresses are unequal.
triggerScenarios: >-
  A counter, name or size that varies between instances is marked static. A static field holds a
  function or optimiser that was constructed separately for each instance.
commonSituations: >-
  Matching a training state against a tree of shardings that was derived from a second, separately
  created state.
solutions:
  - >-
    Make a numeric field that varies into a data field by removing its static marking. Under
    `jax.jit` it can then no longer decide shapes or Python branches.
  - >-
    Derive one instance from the other with `dataclasses.replace` or `jax.tree.map`, which keeps the
    static objects identical.
exampleFix: |
  import dataclasses

  import jax

  # before
  @jax.tree_util.register_dataclass
  @dataclasses.dataclass
  class State:
      weight: float
      step: int = dataclasses.field(metadata={"static": True})

  jax.tree.structure(State(1.0, step=0)).flatten_up_to(State(0.5, step=10))

  # after
  @jax.tree_util.register_dataclass
  @dataclasses.dataclass
  class State:
      weight: float
      step: int

  leaves = jax.tree.structure(State(1.0, step=0)).flatten_up_to(State(0.5, step=10))
  assert leaves == [0.5, 10]
tags: [pytrees]
backgroundTag: pytree-structure-mismatch
