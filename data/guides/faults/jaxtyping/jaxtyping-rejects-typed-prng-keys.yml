id: jaxtyping-rejects-typed-prng-keys
repo: patrick-kidger/jaxtyping
slug: jaxtyping-rejects-typed-prng-keys
writtenBy: model
title: "jaxtyping's Key and PRNGKeyArray reject keys made by jax.random.key"
package: jaxtyping
since: 0.2.21
fixedIn: 0.2.24
documentation: >-
  A key from `jax.random.key` did not match `Key[Array, ""]` or `PRNGKeyArray`, so run-time type checks rejected it.
workaround: >-
  Annotate the key as `jax.Array`, or make it with `jax.random.PRNGKey`, which `PRNGKeyArray` accepts.
reproduction: |
  import jax
  from jaxtyping import Array, Key

  matches = isinstance(jax.random.key(7), Key[Array, ""])
  assert matches is True, f"isinstance gave {matches} for a key"
references:
  - https://github.com/patrick-kidger/jaxtyping/commit/58600d3
tags: [annotations]
backgroundTag: known-bug
