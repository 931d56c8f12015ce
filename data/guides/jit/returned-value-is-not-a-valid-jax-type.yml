id: "2f431cad6200"
repo: jax-ml/jax
slug: returned-value-is-not-a-valid-jax-type
writtenBy: model
errorMessage: "function {function} traced for {transformation} returned a value of type {type}{extra}, which is not a valid JAX type"
errorClass: TypeError
symptoms:
  - cannot return a custom object from jit
  - returning a string from a jitted function fails
  - jitted function cannot give back a dataclass
documentation: >-
  Compiled code can hand back only arrays, so every leaf of a traced function's result must be an array
  or a number. If the message says "at output component", what follows is the index or key of the bad
  leaf in the result.
triggerScenarios: >-
  Returning an instance of a plain class or an unregistered dataclass. A status string among the
  outputs. Returning a function, sometimes by leaving off the parentheses as in `x.sum`.
solutions:
  - cause: The function returns an instance of a plain class or an unregistered dataclass.
    fix: >-
      Return a container that JAX can unpack: a `typing.NamedTuple`, a dict, or a dataclass registered
      with `jax.tree_util.register_dataclass`. A Linen module holds no arrays: create it outside and
      return only its variables.
    sign: The message names your own result class.
    example: |
      import dataclasses
      from typing import NamedTuple

      import jax
      import jax.numpy as jnp

      @jax.jit
      def summarize(x):
          return Summary(x.min(), x.max())

      # before
      @dataclasses.dataclass
      class Summary:
          low: jax.Array
          high: jax.Array

      summarize(jnp.array([4, 1, 7]))

      # after
      class Summary(NamedTuple):
          low: jax.Array
          high: jax.Array

      assert summarize(jnp.array([4, 1, 7])).high == 7
  - cause: One of the results is a string.
    fix: Return an integer code or a boolean, and translate it after the call.
    sign: The type is `str`.
    when: {text: <class 'str'>}
    example: |
      import jax
      from jax import lax

      # before
      jax.jit(lambda error: lax.cond(error < 0.1, lambda: "converged", lambda: "running"))(0.01)

      # after
      converged = jax.jit(lambda error: error < 0.1)(0.01)
      assert ("converged" if converged else "running") == "converged"
  - cause: The result has a function among its leaves, as an Equinox model does.
    fix: >-
      Use `eqx.filter_jit`, which passes such leaves through. From a loop body or a branch, return only
      `eqx.filter(model, eqx.is_array)`. Without Equinox, create the function outside and return the
      arrays alone.
    sign: The type is `custom_jvp`, `PjitFunction` or `function`.
    when: {text: [custom_jvp'>, PjitFunction'>, <class 'function'>]}
    example: |
      import equinox as eqx
      import jax
      import jax.numpy as jnp

      def build(key):
          return eqx.nn.MLP(2, 1, width_size=4, depth=1, key=key)

      key, x = jax.random.key(0), jnp.ones(2)

      # before
      jax.jit(build)(key)

      # after
      assert jnp.allclose(eqx.filter_jit(build)(key)(x), build(key)(x))
  - cause: A method is returned without being called.
    fix: Call it, as in `return loss.mean()`.
    sign: The type is `method`.
    when: {text: <class 'method'>, unless: {text: apply_fn}}
    example: |
      import jax
      import jax.numpy as jnp

      # before
      jax.jit(lambda losses: losses.mean)(jnp.array([1.0, 3.0]))

      # after
      assert jax.jit(lambda losses: losses.mean())(jnp.array([1.0, 3.0])) == 2.0
tags: [jit, pytrees]
backgroundTag: wrong-argument-type
