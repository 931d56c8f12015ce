id: "89c4740c3ea5"
repo: jax-ml/jax
slug: jax-array-method-during-abstractification
writtenBy: model
errorMessage: "Triggering __jax_array__() during abstractification is no longer supported. To avoid this error, either explicitly convert your object using jax.numpy.array(), or register your object as a pytree."
wordings:
  - "Triggering of __jax_array__() during abstractification is deprecated. To avoid this error, either explicitly convert your object using jax.numpy.array(), or register your object as a pytree."
errorClass: ValueError
documentation: >-
  An object that defines `__jax_array__` was passed straight to a jitted function or a primitive.
  JAX used to call that method for you at this point, then warned, and now refuses. Explicit
  conversion with `jnp.asarray` still uses it.
triggerScenarios: >-
  A wrapper around an array, such as a variable or parameter class, used as an argument of `jax.jit` or
  a `jax.lax` function. Often the wrapper belongs to a library written for an earlier JAX.
solutions:
  - >-
    Convert the object at the call with `jnp.asarray(obj)`. The function then receives a plain array.
  - >-
    If the class is yours, register it with `jax.tree_util.register_pytree_node_class`. The function
    then receives the wrapper, with a traced array inside.
  - cause: A library passes its own variables to JAX.
    fix: Upgrade the library of the last frame outside JAX. For Keras, upgrade `keras` and `keras-hub` together.
    sign: The call into JAX is made by Keras.
    when: {whose: library, frames: [keras, keras_hub, keras_nlp, keras_rs]}
    needs: a Keras from before late 2025
  - cause: A custom training loop hands Keras variables to a jitted function.
    fix: >-
      Pass their arrays: `[v.value for v in model.trainable_variables]`, and likewise for the non-trainable, optimizer
      and metric variables. Write the results back with `v.assign` when training ends, or the model keeps its old
      weights.
    sign: The arguments come from `model.trainable_variables` or `optimizer.variables`.
exampleFix: |
  import jax
  import jax.numpy as jnp

  class Variable:
      def __init__(self, value):
          self.value = value

      def __jax_array__(self):
          return self.value

  weight = Variable(jnp.array([1.0, 2.0]))
  penalty = jax.jit(lambda w: jnp.sum(w**2))

  # before
  penalty(weight)

  # after
  assert penalty(jnp.asarray(weight)) == 5.0
references:
  - https://github.com/keras-team/keras/pull/21702
  - https://github.com/keras-team/keras/pull/19186
tags: [jit, pytrees, deprecations]
backgroundTag: removed-api
