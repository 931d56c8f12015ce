id: diffrax-term-check-evaluates-at-time-zero
repo: patrick-kidger/diffrax
slug: diffrax-term-check-evaluates-at-time-zero
writtenBy: model
errorMessage: "Terms are not compatible with solver!"
errorClass: ValueError
shared: true
package: diffrax
since: 0.6.1
fixedIn: 0.7.0
when: {frames: diffrax/_integrate.py, caller: "term.vf, 0.0", paste: "division by zero"}
documentation: >-
  `diffeqsolve` checked the terms by calling the vector field with the Python float `t=0.0`, whatever `t0` was. A
  field such as `1 / t` raised a `ZeroDivisionError` there, although the solve never reached that time.
workaround: >-
  Start the vector field with `t = jnp.asarray(t)`.
reproduction: |
  import diffrax as dfx
  import jax.numpy as jnp

  term = dfx.ODETerm(lambda t, y, args: 1 / t)
  sol = dfx.diffeqsolve(term, dfx.Heun(), 1.0, 2.0, 0.01, 0.0)
  assert abs(sol.ys[0] - jnp.log(2.0)) < 1e-3
references:
  - https://github.com/patrick-kidger/diffrax/issues/563
tags: [terms]
backgroundTag: known-bug
