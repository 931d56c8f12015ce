id: isclose-ignores-tolerance-for-integers
repo: jax-ml/jax
slug: isclose-ignores-tolerance-for-integers
writtenBy: model
title: jnp.isclose and jnp.allclose ignore rtol and atol for integer arrays
package: jax
since: 0.2.4
fixedIn: 0.4.25
documentation: >-
  When both arguments were integers, `jnp.isclose` tested them for equality, whatever the tolerances.
workaround: >-
  Cast one argument to a floating-point type first.
references:
  - https://github.com/jax-ml/jax/issues/19935
tags: [numpy]
backgroundTag: known-bug
