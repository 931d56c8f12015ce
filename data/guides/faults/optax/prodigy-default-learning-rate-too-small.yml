id: prodigy-default-learning-rate-too-small
repo: google-deepmind/optax
slug: prodigy-default-learning-rate-too-small
writtenBy: model
title: optax.contrib.prodigy learns slowly with its default learning rate
package: optax
since: 0.1.8
fixedIn: 0.1.9
documentation: >-
  `prodigy` had 0.1 as its default `learning_rate`, where the method is meant to run with 1. That factor multiplies
  the step size which it estimates.
workaround: >-
  Pass `learning_rate=1.0`.
references:
  - https://github.com/google-deepmind/optax/commit/e56327b072c687454834282c4416275dbc4153fd
tags: [optimizers]
backgroundTag: known-bug
