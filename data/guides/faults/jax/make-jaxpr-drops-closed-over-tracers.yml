id: make-jaxpr-drops-closed-over-tracers
repo: jax-ml/jax
slug: make-jaxpr-drops-closed-over-tracers
writtenBy: model
title: jax.make_jaxpr leaves closed-over tracers out of consts in JAX 0.4.27, which breaks Equinox
package: jax
since: 0.4.27
fixedIn: 0.4.28
documentation: >-
  In JAX 0.4.27, `make_jaxpr` no longer returned the tracers that a function closes over in the result's `consts`.
  Code that then evaluates the jaxpr, such as Equinox's closure conversion, crashed in `eval_jaxpr`.
workaround: >-
  Pass traced values as arguments instead of closing over them. Where a library makes the call, go back to JAX
  0.4.26.
references:
  - https://github.com/jax-ml/jax/issues/21116
tags: [tracing]
backgroundTag: known-bug
