id: sort-derivative-fails-on-empty-array
repo: jax-ml/jax
slug: sort-derivative-fails-on-empty-array
writtenBy: model
errorMessage: "Slice size at index {index} in gather op is out of range, must be within [0, 0 + 1), got 1."
errorClass: TypeError
shared: true
package: jax
since: 0.4.38
fixedIn: 0.8.1
when: {source: ["jnp.sort", "lax.sort", "numpy.sort"]}
documentation: >-
  Differentiating a sort along an empty axis failed, because the `gather` that reorders the tangents refused an empty
  operand even with nothing to fetch.
workaround: >-
  Skip the sort when `x.size == 0`.
reproduction: |
  import jax
  import jax.numpy as jnp

  def total(x):
      return jnp.sort(x).sum()

  assert jax.grad(total)(jnp.zeros(0)).tolist() == []
references:
  - https://github.com/jax-ml/jax/commit/cab8c2293e2d6ad478d9d3ff05d98f1652280856
tags: [autodiff, lax]
backgroundTag: known-bug
