id: power-gradient-counts-zero-exponent
repo: jax-ml/jax
slug: power-gradient-counts-zero-exponent
writtenBy: model
title: The gradient of x ** n is 1 instead of 0 where the integer array n is 0
package: jax
since: 0.4.15
fixedIn: 0.4.19
documentation: >-
  For an exponent that is an integer array or a traced integer, the derivative of `x ** 0` came out as 1. A
  polynomial written as `x ** jnp.arange(k)` therefore had a wrong gradient.
workaround: >-
  Keep the zero exponents out of the power: `jnp.where(n == 0, 1.0, x ** jnp.where(n == 0, 1, n))`.
references:
  - https://github.com/jax-ml/jax/issues/17995
tags: [autodiff]
backgroundTag: known-bug
