id: "e1fa19eecf6c"
repo: jax-ml/jax
slug: axes-specification-not-a-tree-prefix
writtenBy: model
errorMessage: "{name} specification must be a tree prefix of the corresponding value; {hint}{details}"
wordings:
  - "{name} specification must be a tree prefix of the corresponding value; \n  Mismatch details ({len(errors)} found):\n  {details}"
  - "{name} specification must be a tree prefix of the corresponding value, got specification {specification} for value tree {tree}.{hint}"
  - "axes specification must be a tree prefix of the corresponding value, got specification {specification} for value {tree}."
errorClass: ValueError
symptoms:
  - in_axes for a dict argument does not match
  - cannot vmap over only some fields of a dataclass
  - out_axes is nested differently from what the function returns
documentation: >-
  A specification such as `in_axes` or `out_axes` is not a tree prefix of the values that it
  describes. It must have their pytree structure, although one entry may stand for a whole subtree.
  Yours has different keys, a different length or a different container type somewhere. The first
  words say which specification is at fault; for inputs, the outermost level is always the tuple of
  positional arguments.
triggerScenarios: >-
  A dictionary specification that omits keys, or is not wrapped in a tuple. `out_axes` with more or
  fewer entries than the function returns. A dictionary or tuple describing a dataclass. In older
  releases, an `in_axes` entry for an argument that was passed by keyword.
solutions:
  - >-
    Mirror the value exactly, naming every key, and wrap the whole in a tuple with one entry per
    positional argument: `in_axes=({"x": 0, "scale": None},)`.
  - >-
    Where all leaves of an argument or result share an axis, write a single integer or `None` for
    it.
  - >-
    For a dataclass or another custom pytree node, derive the specification from the value with
    `jax.tree.map(lambda _: 0, value)` and replace the fields that differ. Its static fields must
    equal those of the value.
exampleFix: |
  import jax
  import jax.numpy as jnp

  def rescale(item):
      return item["x"] * item["scale"]

  data = {"x": jnp.array([1.0, 2.0]), "scale": 10.0}

  # before
  jax.vmap(rescale, in_axes=({"x": 0},))(data)

  # after
  result = jax.vmap(rescale, in_axes=({"x": 0, "scale": None},))(data)
  assert result.tolist() == [10.0, 20.0]
references:
  - https://github.com/jax-ml/jax/issues/18548
runOn: ["0.8.3"]
tags: [vmap, pytrees]
backgroundTag: pytree-structure-mismatch
