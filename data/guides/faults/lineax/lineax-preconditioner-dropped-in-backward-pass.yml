id: lineax-preconditioner-dropped-in-backward-pass
repo: patrick-kidger/lineax
slug: lineax-preconditioner-dropped-in-backward-pass
writtenBy: model
title: "lineax.linear_solve ignores the preconditioner under jax.grad, so the gradient's solve may not converge"
package: lineax
since: 0.0.1
fixedIn: 0.1.0
documentation: >-
  The iterative solvers discarded the `preconditioner` option for the transposed solve that reverse-mode
  differentiation runs. A solve that converged could therefore converge slowly or fail under `jax.grad`.
workaround: >-
  Apply the preconditioner yourself, and solve `preconditioner @ operator` against `preconditioner.mv(vector)` with
  `lx.GMRES` or `lx.BiCGStab`.
references:
  - https://github.com/patrick-kidger/lineax/commit/6893255
tags: [solvers]
backgroundTag: known-bug
