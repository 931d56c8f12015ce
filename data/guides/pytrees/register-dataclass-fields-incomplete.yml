id: "1718810ac62b"
repo: jax-ml/jax
slug: register-dataclass-fields-incomplete
writtenBy: model
errorMessage: "data_fields and meta_fields must include all dataclass fields with ``init=True`` and only them.{details}"
errorClass: ValueError
documentation: >-
  JAX rebuilds a registered dataclass by calling its constructor with the fields you listed, so the
  two lists together must match the constructor's fields. "Missing fields" are in the class but in
  neither list. "Unexpected fields" are listed but are not constructor fields.
triggerScenarios: >-
  A field was added, renamed or inherited and the registration was not updated. A listed field has
  `init=False`, or lacks a type annotation and so is not a dataclass field.
solutions:
  - >-
    List each missing field, under `data_fields` if it holds arrays or `meta_fields` if it is a
    hashable setting, and remove the unexpected ones.
  - >-
    Omit both lists and mark settings with `dataclasses.field(metadata={"static": True})`. The
    registration then follows the class.
  - >-
    Name a field that has a default in `drop_fields` to leave it out. It goes back to that default
    whenever JAX rebuilds the object.
exampleFix: |
  import dataclasses

  import jax

  @dataclasses.dataclass
  class Dense:
      kernel: float
      bias: float
      name: str

  # before
  jax.tree_util.register_dataclass(Dense, data_fields=["kernel"], meta_fields=["name"])

  # after
  jax.tree_util.register_dataclass(Dense, data_fields=["kernel", "bias"], meta_fields=["name"])
  assert jax.tree.leaves(Dense(2.0, 0.5, "head")) == [2.0, 0.5]
tags: [pytrees]
backgroundTag: pytree-registration
