id: equinox-printing-batched-enumeration-fails
repo: patrick-kidger/equinox
slug: equinox-printing-batched-enumeration-fails
writtenBy: model
errorMessage: "can only convert an array of size 1 to a Python scalar"
errorClass: ValueError
shared: true
package: equinox
since: 0.10.5
fixedIn: 0.13.1
when: {frames: equinox/_enum.py, function: __getitem__}
documentation: >-
  Printing an `Enumeration` item that came out of `jax.vmap` failed, because it holds one value for each element of
  the batch. `sol.result` of a vmapped Diffrax, Lineax or Optimistix solve is such an item.
workaround: >-
  Print a comparison, such as `sol.result == RESULTS.successful`, or one element, with `jax.tree_util.tree_map(lambda
  x: x[0], sol.result)`.
reproduction: |
  import equinox as eqx
  import jax
  import jax.numpy as jnp

  class Sign(eqx.Enumeration):
      plus = "above zero"
      minus = "below zero"

  signs = jax.vmap(lambda x: Sign.where(x > 0, Sign.plus, Sign.minus))(jnp.array([1.0, -1.0]))
  text = repr(signs)
  assert text.count("zero") == 2
references:
  - https://github.com/patrick-kidger/equinox/pull/1102
tags: [modules, vmap]
backgroundTag: known-bug
