id: radam-leaks-memory-outside-jit
repo: google-deepmind/optax
slug: radam-leaks-memory-outside-jit
writtenBy: model
title: optax.radam uses more memory with every update that runs outside jit
package: optax
since: 0.0.5
fixedIn: 0.2.3
documentation: >-
  `scale_by_radam` gave `lax.cond` new functions on each call, so every update outside `jit` was traced anew and
  memory kept growing.
workaround: >-
  Call the update through `jax.jit`, made once outside the training loop.
references:
  - https://github.com/google-deepmind/optax/commit/9002f9e18745eb929ece8aafcd3746bf7ae4f861
tags: [optimizers]
backgroundTag: known-bug
