id: optimistix-root-find-least-squares-wrong-aux
repo: patrick-kidger/optimistix
slug: optimistix-root-find-least-squares-wrong-aux
writtenBy: model
title: "optimistix.root_find with a least-squares solver returns a pair in place of aux"
package: optimistix
since: 0.0.3
fixedIn: 0.0.10
documentation: >-
  With a least-squares solver such as `LevenbergMarquardt`, `root_find` returned the pair `(residual, aux)` as
  `sol.aux`.
workaround: >-
  Read `sol.aux[1]`, and remove that index when you upgrade.
references:
  - https://github.com/patrick-kidger/optimistix/commit/fa6ed87
tags: [solvers]
backgroundTag: known-bug
