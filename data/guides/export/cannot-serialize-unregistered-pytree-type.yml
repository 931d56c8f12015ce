id: "5cc0269e8027"
repo: jax-ml/jax
slug: cannot-serialize-unregistered-pytree-type
writtenBy: model
errorMessage: "Cannot serialize PyTreeDef containing an unregistered type `{type}`. Use `export.register_pytree_node_serialization` or `export.register_namedtuple_serialization`."
errorClass: ValueError
documentation: >-
  `serialize` stores the structure of the function's arguments and results, and the named class
  occurs in one of them. Being a pytree is not enough for that: the class also needs a stable name
  under which another process can rebuild it.
triggerScenarios: >-
  The function takes or returns a named tuple, a registered dataclass or a library's container.
commonSituations: >-
  Exporting a training step, whose optimizer state consists of named tuples.
solutions:
  - >-
    Register the class before serializing: `export.register_namedtuple_serialization` for a named
    tuple, or `export.register_pytree_node_serialization`, with functions that convert its static
    data to and from bytes, for other classes. The loading program must make the same registration.
  - >-
    Export a wrapper that takes and returns only tuples, lists and dictionaries of arrays, using
    `jax.tree.flatten` and `jax.tree.unflatten`. The loader then needs none of your classes, but
    receives no field names.
exampleFix: |
  from typing import NamedTuple

  import jax
  import jax.numpy as jnp
  from jax import export  # serializing needs `pip install flatbuffers`

  class Range(NamedTuple):
      low: jax.Array
      high: jax.Array

  x = jnp.array([4.0, 1.0, 9.0])
  exported = export.export(jax.jit(lambda x: Range(x.min(), x.max())))(x)

  # before
  exported.serialize()

  # after
  export.register_namedtuple_serialization(Range, serialized_name="myapp.Range")
  loaded = export.deserialize(exported.serialize())
  assert loaded.call(x).high == 9.0
tags: [export, pytrees]
backgroundTag: pytree-registration
