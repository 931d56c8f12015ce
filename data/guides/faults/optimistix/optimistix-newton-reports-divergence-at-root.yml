id: optimistix-newton-reports-divergence-at-root
repo: patrick-kidger/optimistix
slug: optimistix-newton-reports-divergence-at-root
writtenBy: model
title: "optimistix.Newton with cauchy_termination=False reports divergence when it starts at the root"
package: optimistix
since: 0.0.5
fixedIn: 0.0.6
documentation: >-
  With `cauchy_termination=False`, `Newton` and `Chord` reported divergence when they started at or very near the
  root.
workaround: >-
  Keep the default, `cauchy_termination=True`.
references:
  - https://github.com/patrick-kidger/optimistix/commit/39ca1c2
tags: [solvers]
backgroundTag: known-bug
