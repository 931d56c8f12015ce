id: "f693ec7c1cae"
repo: jax-ml/jax
slug: batched-output-is-not-a-jax-type
writtenBy: model
errorMessage: "Output from batched function {value} with type {type} is not a valid JAX type"
errorClass: TypeError
documentation: >-
  `jax.vmap` adds a batch axis to each leaf of the result, which it can do only for arrays and
  numbers. The result contains the object shown, which is neither an array nor a container that JAX
  can look into.
triggerScenarios: >-
  Returning an instance of an unregistered class or dataclass. A string or function among the
  results, such as the activation stored in a model built under `jax.vmap`.
solutions:
  - >-
    Return arrays in a container that JAX knows: a tuple, dictionary or `NamedTuple`, or a dataclass
    registered with `jax.tree_util.register_dataclass`.
  - >-
    Keep strings and functions out of the leaves, by marking those fields static or attaching them
    after the mapped call.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from dataclasses import dataclass

  @dataclass
  class Summary:
      total: jax.Array

  def summarize(row):
      return Summary(row.sum())

  rows = jnp.array([[1, 2], [3, 4]])

  # before
  jax.vmap(summarize)(rows)

  # after
  jax.tree_util.register_dataclass(Summary)
  assert jax.vmap(summarize)(rows).total.tolist() == [3, 7]
tags: [vmap, pytrees]
backgroundTag: wrong-argument-type
