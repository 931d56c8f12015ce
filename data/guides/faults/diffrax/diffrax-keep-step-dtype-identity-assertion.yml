id: diffrax-keep-step-dtype-identity-assertion
repo: patrick-kidger/diffrax
slug: diffrax-keep-step-dtype-identity-assertion
writtenBy: model
errorMessage: "assert jnp.result_type(keep_step) is jnp.dtype(bool)"
errorClass: AssertionError
shared: true
package: diffrax
since: 0.4.1
fixedIn: 0.7.1
when: {frames: [diffrax/_integrate.py, diffrax/integrate.py]}
documentation: >-
  `diffeqsolve` compared two dtypes with `is`, which fails for an equal dtype that is another object, such as one that
  was unpickled.
workaround: >-
  Run Python with `-O`, which skips this assertion along with all others.
references:
  - https://github.com/patrick-kidger/diffrax/issues/678
  - https://github.com/patrick-kidger/diffrax/pull/310
tags: [solvers]
backgroundTag: known-bug
