id: all-to-all-wrong-for-complex-on-gpu
repo: jax-ml/jax
slug: all-to-all-wrong-for-complex-on-gpu
writtenBy: model
title: lax.all_to_all gives wrong values for complex arrays on GPUs
package: jax
since: 0.4.18
fixedIn: 0.4.19
documentation: >-
  XLA's GPU all-to-all doubled the size of each chunk twice for complex types, so devices exchanged the wrong data.
  Real arrays were right.
workaround: >-
  Exchange the real and imaginary parts separately, and join them with `jax.lax.complex`.
references:
  - https://github.com/jax-ml/jax/issues/18122
tags: [gpu, distributed]
backgroundTag: known-bug
