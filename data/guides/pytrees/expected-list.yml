id: "a886c17c7d91"
repo: jax-ml/jax
slug: expected-list
writtenBy: model
errorMessage: "Expected list, got {value}."
errorClass: ValueError
documentation: >-
  JAX found a Python list in the reference pytree and looked for a list at the same place in the
  other one. It found the value shown. A list of numbers is a container of separate leaves, while an
  array is one leaf, so the two do not correspond.
triggerScenarios: >-
  The second tree holds a tuple, as produced by `zip` or `*args`. One side was converted to an array
  and the other left as a list. A checkpoint stored the list as a dict with keys `"0"`, `"1"` and so
  on.
solutions:
  - >-
    Use the same sequence type on both sides, converting with `list(...)` where needed.
  - >-
    If the list is really numeric data, turn it into one leaf with `jnp.asarray` before it enters
    the tree.
exampleFix: |
  import jax

  treedef = jax.tree.structure([1.0, 2.0])
  grads, norms = zip((0.1, 1.0), (0.2, 2.0))

  # before
  treedef.flatten_up_to(grads)

  # after
  assert treedef.flatten_up_to(list(grads)) == [0.1, 0.2]
tags: [pytrees]
backgroundTag: pytree-structure-mismatch
