id: equinox-filter-jacobian-fails-on-pytree-input
repo: patrick-kidger/equinox
slug: equinox-filter-jacobian-fails-on-pytree-input
writtenBy: model
errorMessage: "Expected dict, got None."
errorClass: ValueError
wordings:
  - "Expected list, got None."
  - "Expected tuple, got None."
  - "Custom node type mismatch: expected type: {type}, value: None."
shared: true
package: equinox
since: 0.11.4
fixedIn: 0.11.5
when: {frames: equinox/_ad.py, caller: "combine(dynamic_out, static_out)"}
documentation: >-
  `filter_jacfwd`, `filter_jacrev` and `filter_hessian` failed when the first argument was a pytree, such as a dict or
  a module, and not one array.
workaround: >-
  Split the argument with `eqx.partition(x, eqx.is_inexact_array)`, and use `jax.jacfwd` or `jax.jacrev` on a function
  that joins it again with `eqx.combine`.
reproduction: |
  import equinox as eqx
  import jax.numpy as jnp

  jacobian = eqx.filter_jacfwd(lambda p: p["gain"] * jnp.arange(3.0))({"gain": jnp.array(2.0)})
  assert jacobian["gain"].tolist() == [0, 1, 2]
references:
  - https://github.com/patrick-kidger/equinox/issues/741
  - https://github.com/patrick-kidger/equinox/pull/734
tags: [autodiff]
backgroundTag: known-bug
