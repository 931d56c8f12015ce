id: nnx-variable-subclass-hooks-never-run
repo: google/flax
slug: nnx-variable-subclass-hooks-never-run
writtenBy: model
title: on_get_value, on_set_value and the other hooks of an nnx.Variable subclass never run
package: flax
since: 0.10.3
fixedIn: 0.10.4
documentation: >-
  Methods such as `on_get_value` and `on_set_value` on a subclass of `nnx.Variable` were never called. They were
  registered under names that nothing read.
workaround: >-
  Pass the hook when you create the variable, as in `nnx.Param(value, on_set_value=hook)`.
references:
  - https://github.com/google/flax/commit/2b870fa7df6abaa264705208b9e2e19eab769b92
tags: [nnx]
backgroundTag: known-bug
