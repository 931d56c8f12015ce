id: equinox-pickled-module-changes-tree-structure
repo: patrick-kidger/equinox
slug: equinox-pickled-module-changes-tree-structure
writtenBy: model
title: "An eqx.Module has a different tree structure after it is pickled and loaded"
package: equinox
since: 0.12.1
fixedIn: 0.12.2
documentation: >-
  A module that had been flattened and rebuilt, as by `jit` or a tree map, no longer had an equal tree structure after
  `pickle.dumps` and `pickle.loads`.
workaround: >-
  Save with `eqx.tree_serialise_leaves`, and load with `eqx.tree_deserialise_leaves` into a newly built model.
references:
  - https://github.com/patrick-kidger/equinox/issues/992
tags: [serialization, modules]
backgroundTag: known-bug
