id: backtracking-linesearch-rtol-has-wrong-sign
repo: google-deepmind/optax
slug: backtracking-linesearch-rtol-has-wrong-sign
writtenBy: model
title: rtol makes optax.scale_by_backtracking_linesearch stricter instead of more tolerant
package: optax
since: 0.2.0
fixedIn: 0.2.1
documentation: >-
  `scale_by_backtracking_linesearch` compared the new loss with `1 - rtol` times the old one, in place of `1 + rtol`.
  For a positive loss, a positive `rtol` rejected steps that it should have let pass.
workaround: >-
  Leave `rtol` at 0 and set `atol`.
references:
  - https://github.com/google-deepmind/optax/commit/de46234a210139a7dae78d2b6535327b94e26934
tags: [optimizers]
backgroundTag: known-bug
