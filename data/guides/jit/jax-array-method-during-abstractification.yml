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
  - >-
    If the traceback runs through a library that passes its own variables, upgrade that library.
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
tags: [jit, pytrees, deprecations]
backgroundTag: removed-api
