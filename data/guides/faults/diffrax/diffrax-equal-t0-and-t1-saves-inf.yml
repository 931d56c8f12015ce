id: diffrax-equal-t0-and-t1-saves-inf
repo: patrick-kidger/diffrax
slug: diffrax-equal-t0-and-t1-saves-inf
writtenBy: model
title: "diffrax.diffeqsolve returns inf for SaveAt(ts=...) when t0 equals t1"
package: diffrax
since: 0.6.0
fixedIn: 0.6.1
documentation: >-
  With `t0 == t1`, `diffeqsolve` took no step, and so never filled in the values for `SaveAt(ts=...)`.
workaround: >-
  Replace the result yourself, with `jnp.where(t0 == t1, y0, sol.ys)`.
references:
  - https://github.com/patrick-kidger/diffrax/issues/488
  - https://github.com/patrick-kidger/diffrax/pull/494
tags: [solvers]
backgroundTag: known-bug
