id: vmap-gather-overflows-small-index-dtype
repo: jax-ml/jax
slug: vmap-gather-overflows-small-index-dtype
writtenBy: model
title: vmap of jnp.take gives wrong values when the batch is larger than the index dtype can count
package: jax
since: 0.2.26
fixedIn: 0.4.14
documentation: >-
  When both the array and its indices were batched, the batch was numbered in the dtype of the indices. That wrapped
  round for `int8` indices and more than 128 rows.
workaround: >-
  Cast the indices to `int32`.
references:
  - https://github.com/jax-ml/jax/issues/16557
tags: [vmap, indexing]
backgroundTag: known-bug
