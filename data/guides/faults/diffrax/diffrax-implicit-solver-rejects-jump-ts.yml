id: diffrax-implicit-solver-rejects-jump-ts
repo: patrick-kidger/diffrax
slug: diffrax-implicit-solver-rejects-jump-ts
writtenBy: model
errorMessage: "A fixed step size controller is being used alongside an implicit solver, but the tolerances for the implicit solver have not been specified. (Being unspecified is the default in Diffrax.)"
errorClass: ValueError
shared: true
package: diffrax
since: 0.7.0
fixedIn: 0.7.1
when:
  - {frames: diffrax/_integrate.py, function: diffeqsolve, paste: [jump_ts, step_ts, ClipStepSizeController]}
  - {frames: diffrax/_integrate.py, function: diffeqsolve, source: PIDController}
documentation: >-
  A `PIDController` with `jump_ts` or `step_ts` did not count as adaptive, so implicit solvers such as `Kvaerno5`
  could not take their tolerances from it. The same went for any `ClipStepSizeController`.
workaround: >-
  Give the solver tolerances of its own: `Kvaerno5(root_finder=diffrax.VeryChord(rtol=1e-5, atol=1e-5))`.
reproduction: |
  import diffrax as dfx
  import jax.numpy as jnp

  term, solver = dfx.ODETerm(lambda t, y, args: -2 * y), dfx.ImplicitEuler()
  pid = dict(rtol=1e-3, atol=1e-3, step_ts=[0.25])
  sol = dfx.diffeqsolve(term, solver, 0, 0.5, 0.01, 1.0, stepsize_controller=dfx.PIDController(**pid))
  assert abs(sol.ys[0] - jnp.exp(-1.0)) < 0.05
beside: [optimistix==0.0.11]
references:
  - https://github.com/patrick-kidger/diffrax/issues/607
tags: [solvers, step-size]
backgroundTag: known-bug
