id: nnx-recursive-map-invalid-key-in-list
repo: google/flax
slug: nnx-recursive-map-invalid-key-in-list
writtenBy: model
errorMessage: "Invalid key: {index}"
errorClass: KeyError
shared: true
package: flax
since: 0.12.1
fixedIn: 0.12.3
when: {frames: flax/nnx/pytreelib.py, function: recursive_map}
documentation: >-
  `nnx.recursive_map` failed when its function replaced an element of an `nnx.List` or a layer of an `nnx.Sequential`.
  The list has integer keys, and the code that stores the new element took only strings.
workaround: >-
  Replace the elements yourself in a loop, with `model.layers[i] = new_layer`.
reproduction: |
  from flax import nnx

  rngs = nnx.Rngs(0)
  widen = lambda path, node: nnx.Linear(1, 5, rngs=rngs) if isinstance(node, nnx.Linear) else node
  model = nnx.recursive_map(widen, nnx.Sequential(nnx.Linear(1, 1, rngs=rngs)))
  assert model.layers[0].out_features == 5
references:
  - https://github.com/google/flax/issues/5170
  - https://github.com/google/flax/pull/5171
tags: [nnx]
backgroundTag: known-bug
