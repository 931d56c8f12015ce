id: complex-log10-nan-at-infinity
repo: jax-ml/jax
slug: complex-log10-nan-at-infinity
writtenBy: model
title: jnp.log10 and jnp.log2 have a NaN imaginary part for a complex zero or infinity
package: jax
since: 0.4.38
fixedIn: 0.5.0
documentation: >-
  For complex input, `jnp.log10` and `jnp.log2` used a complex division, which turns an infinite real part of the
  logarithm into NaN in the imaginary part.
workaround: >-
  Take `z = jnp.log(x)`, and return `jax.lax.complex(z.real / jnp.log(10), z.imag / jnp.log(10))`.
reproduction: |
  import jax.numpy as jnp

  logs = jnp.log10(jnp.array([0, jnp.inf], "complex64"))
  assert logs.imag.tolist() == [0, 0], f"{logs} has imaginary parts other than 0"
references:
  - https://github.com/jax-ml/jax/pull/25706
tags: [numpy]
backgroundTag: known-bug
