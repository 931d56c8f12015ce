id: optimistix-stops-at-once-when-loss-starts-at-zero
repo: patrick-kidger/optimistix
slug: optimistix-stops-at-once-when-loss-starts-at-zero
writtenBy: model
title: "optimistix.minimise returns the starting point when the function is zero there"
package: optimistix
since: 0.0.6
fixedIn: 0.0.7
documentation: >-
  `BFGS` and the gradient solvers compared the first loss with a placeholder of 0. Where the function was 0 at `y0`,
  they reported success without moving.
workaround: >-
  Add a constant to the function so that it is not near 0 at `y0`.
references:
  - https://github.com/patrick-kidger/optimistix/issues/47
  - https://github.com/patrick-kidger/optimistix/pull/49
tags: [solvers]
backgroundTag: known-bug
