id: "8bb1cd6842cf"
repo: jax-ml/jax
slug: value-with-type-is-not-a-valid-jax-type
writtenBy: model
errorMessage: "Value {x} with type {type} is not a valid JAX type"
wordings:
  - "Value {x} of type {type} is not a valid JAX type"
errorClass: TypeError
runOn: ["0.4.30"]
documentation: >-
  Older releases raise this when a value that enters or leaves traced code is
  not an array or a number. It does not say whether the value was an input or a result, so look for the
  printed value in both.
triggerScenarios: >-
  A string, function or custom object in the carry of `jax.lax.scan` or `jax.lax.while_loop`, or among
  the operands of `jax.lax.cond`. Such an object returned by a jitted function. A list passed to a
  `jax.lax` operation.
solutions:
  - >-
    Take the object out of the carry or the operands, and let the body use it from the enclosing scope.
    It then cannot change from step to step.
  - >-
    If it holds arrays that do change, make it a pytree, such as a `typing.NamedTuple`.
  - >-
    If the value printed is a list of numbers or tracers, convert it with `jnp.asarray`.
  - cause: The value is a TensorFlow tensor, as the TensorFlow edition of TensorFlow Probability returns.
    fix: >-
      Import that library as `from tensorflow_probability.substrates import jax as tfp`, so that it computes with JAX.
      Convert a tensor that is only data, such as a batch from `tf.data`, with `.numpy()`; no gradient flows through that.
    sign: The type is `EagerTensor`.
    when: {text: EagerTensor}
    only: {text: tensorflow}
exampleFix: |
  import jax
  import jax.numpy as jnp

  inputs = jnp.array([-1.0, 2.0, 3.0])

  # before
  def step(carry, x):
      total, activation = carry
      return (total + activation(x), activation), None

  jax.lax.scan(step, (0.0, jax.nn.relu), inputs)

  # after
  def step(total, x):
      return total + jax.nn.relu(x), None

  total, _ = jax.lax.scan(step, 0.0, inputs)
  assert total == 5.0
references:
  - https://github.com/jax-ml/bayeux/issues/22
tags: [jit, control-flow, pytrees]
backgroundTag: wrong-argument-type
