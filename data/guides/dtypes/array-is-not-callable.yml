id: "6478c36bfcad"
repo: jax-ml/jax
slug: array-is-not-callable
writtenBy: model
errorMessage: "'jaxlib.{module}.ArrayImpl' object is not callable"
wordings:
  - "'ArrayImpl' object is not callable"
  - "'DeviceArray' object is not callable"
  - "'DynamicJaxprTracer' object is not callable"
errorClass: TypeError
documentation: >-
  Parentheses were applied to a JAX array, or to a tracer that stands for one. A name that you take
  for a function holds a result.
triggerScenarios: >-
  An assignment such as `loss = loss(params)` overwrote the function, so the second step fails. Or
  an index is written `x(i)`, a `*` is missing before a bracket, or a function and an array were
  passed in the wrong order.
solutions:
  - >-
    Give the result a name of its own. In a notebook, run the cell that defines the function again.
  - >-
    Use square brackets to index, and write attributes such as `x.T` and `x.real` without
    parentheses.
exampleFix: |
  import jax.numpy as jnp

  def loss(w):
      return jnp.sum(w**2)

  # before
  for w in (1.0, 2.0):
      loss = loss(w)

  # after
  for w in (1.0, 2.0):
      value = loss(w)
  assert value == 4.0
tags: [numpy]
backgroundTag: wrong-argument-type
