id: einsum-diagonal-nan-from-infinity
repo: jax-ml/jax
slug: einsum-diagonal-nan-from-infinity
writtenBy: model
title: jnp.einsum with a repeated index returns NaN when an entry off the diagonal is infinite
package: jax
since: 0.2.4
fixedIn: 0.4.14
documentation: >-
  For a trace or a diagonal such as `"ii->i"`, `jnp.einsum` multiplied by an identity matrix, so an infinity off the
  diagonal became NaN in the result.
workaround: >-
  Use `jnp.diagonal` or `jnp.trace` on those axes.
references:
  - https://github.com/jax-ml/jax/pull/16687
tags: [numpy]
backgroundTag: known-bug
