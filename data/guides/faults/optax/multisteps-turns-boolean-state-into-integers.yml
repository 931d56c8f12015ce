id: multisteps-turns-boolean-state-into-integers
repo: google-deepmind/optax
slug: multisteps-turns-boolean-state-into-integers
writtenBy: model
title: optax.MultiSteps turns boolean arrays in the inner optimizer's state into integers
package: optax
since: 0.1.8
fixedIn: 0.2.0
documentation: >-
  `MultiSteps` chose between the old and the new inner state by multiplying and adding them, which promotes a boolean
  to an integer. It breaks inner transformations that keep a flag, such as `apply_if_finite`.
workaround: >-
  Put the transformation with the flag on the outside: `optax.apply_if_finite(optax.MultiSteps(tx, k), n)`.
references:
  - https://github.com/google-deepmind/optax/issues/828
tags: [optimizers]
backgroundTag: known-bug
