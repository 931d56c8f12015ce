id: diffrax-saveat-fn-gets-negated-time
repo: patrick-kidger/diffrax
slug: diffrax-saveat-fn-gets-negated-time
writtenBy: model
title: "diffrax.SaveAt(fn=...) gets the time with the wrong sign when solving backwards"
package: diffrax
since: 0.5.1
fixedIn: 0.6.0
documentation: >-
  In a solve with `t1 < t0`, the function in `SaveAt(fn=...)` was called with `-t` in place of `t`.
workaround: >-
  Save the states alone, and apply the function afterwards with `jax.vmap` over `sol.ts` and `sol.ys`.
references:
  - https://github.com/patrick-kidger/diffrax/pull/427
tags: [solvers]
backgroundTag: known-bug
