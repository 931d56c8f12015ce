id: "585c9e3cd511"
repo: jax-ml/jax
slug: primitive-parameter-not-hashable
writtenBy: model
errorMessage: "As of JAX v0.7, parameters to jaxpr equations must have __hash__ and __eq__ methods. In a call to primitive {primitive}, the value of parameter {k} was not hashable: {v}"
errorClass: TypeError
documentation: >-
  The parameters of a primitive are compile-time settings, and JAX hashes them to cache its work.
  The message names the primitive, the parameter and its value. If that value contains a tracer, a
  setting such as a count was traced by mistake; otherwise a list, dict or array was bound as a
  parameter.
triggerScenarios: >-
  The count given to `jax.random.split` or `jnp.tile` is a traced argument. Or a library defines its
  own primitive and was written before JAX 0.7.
solutions:
  - >-
    If the value shows a tracer, make its source a static argument or a Python constant. Each
    distinct value is compiled separately.
  - >-
    In a primitive of your own, pass tuples or frozen dataclasses as keywords of `bind`, and pass
    arrays as positional operands.
  - >-
    If the primitive belongs to a library, upgrade it to a release that supports JAX 0.7.
exampleFix: |
  import jax

  def make_keys(key, count):
      return jax.random.split(key, count)

  # before
  jax.jit(make_keys)(jax.random.key(0), 3)

  # after
  keys = jax.jit(make_keys, static_argnames="count")(jax.random.key(0), 3)
  assert keys.shape == (3,)
tags: [jit, tracing]
backgroundTag: static-argument-misuse
