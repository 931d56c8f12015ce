id: "71254df8b6fb"
repo: jax-ml/jax
slug: grad-of-an-integer-input
writtenBy: model
errorMessage: "{name} requires real- or complex-valued inputs (input dtype that is a sub-dtype of np.inexact), but got {dtype}. If you want to use Boolean- or integer-valued inputs, use vjp or set allow_int to True."
wordings:
  - "Primal inputs to reverse-mode differentiation must be of float or complex type, got type {dtype}"
errorClass: TypeError
common: 2
documentation: >-
  A derivative measures the effect of a tiny change, and integers, booleans and random keys cannot
  change by a tiny amount. JAX checks every leaf of the argument being differentiated, which is the
  first unless `argnums` says otherwise. The dtype hints at the culprit: `int32` is often a literal
  or a counter, `uint32` or `key<fry>` a random key, and `bool` a mask or flag.
triggerScenarios: >-
  A starting value written as `3` or `jnp.array([1, 2])`. A parameter tree that also holds a step
  count, indices or a key. Labels or token ids in the first position, with the parameters second.
commonSituations: >-
  Differentiating a whole train state or model object when only its weights are meant.
solutions:
  - >-
    Make the differentiated values floating point: write `3.0` for `3`, or convert with
    `jnp.asarray(x, dtype=float)`.
  - >-
    Move counters, indices and keys out of the parameter tree into another argument, and point
    `argnums` at the weights only. Other arguments may have any dtype.
  - >-
    If the tree must stay mixed, pass `allow_int=True`. Its integer leaves get placeholder gradients
    of dtype `float0`, which support no arithmetic, so the update step has to skip them.
exampleFix: |
  import jax
  import jax.numpy as jnp

  def energy(position):
      return jnp.sum(position ** 2)

  # before
  jax.grad(energy)(jnp.array([1, 2]))

  # after
  slope = jax.grad(energy)(jnp.array([1.0, 2.0]))
  assert slope.tolist() == [2.0, 4.0]
references:
  - https://github.com/deepmodeling/DMFF/issues/82
tags: [autodiff, dtypes]
backgroundTag: not-differentiable
