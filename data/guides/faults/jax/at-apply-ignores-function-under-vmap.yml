id: at-apply-ignores-function-under-vmap
repo: jax-ml/jax
slug: at-apply-ignores-function-under-vmap
writtenBy: model
title: x.at[i].apply(f) gives wrong values under vmap
package: jax
since: 0.3.2
fixedIn: 0.4.14
documentation: >-
  The batching rule for a scatter dropped the function that `.at[i].apply` was given, and did a plain overwrite
  instead.
workaround: >-
  Write `x.at[i].set(f(x[i]))`, which is the same when no index repeats.
references:
  - https://github.com/jax-ml/jax/issues/16655
tags: [vmap, indexing]
backgroundTag: known-bug
