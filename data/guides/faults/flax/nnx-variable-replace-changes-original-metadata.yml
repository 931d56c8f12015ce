id: nnx-variable-replace-changes-original-metadata
repo: google/flax
slug: nnx-variable-replace-changes-original-metadata
writtenBy: model
title: nnx.Variable.replace also changes the metadata of the original variable
package: flax
since: 0.10.3
fixedIn: 0.10.6
documentation: >-
  `variable.replace(name=value)` changed the metadata of the original variable as well as that of the copy, because
  the two shared one dict.
workaround: >-
  Build the new variable yourself: `type(v)(v.raw_value, **{**v.get_metadata(), **changes})`.
references:
  - https://github.com/google/flax/commit/e16cfc44f85a9c4b26f3ebb28249ba49ce3e1527
tags: [nnx]
backgroundTag: known-bug
