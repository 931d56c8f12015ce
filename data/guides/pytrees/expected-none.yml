id: "f35df985ccb2"
repo: jax-ml/jax
slug: expected-none
writtenBy: model
errorMessage: "Expected None, got {value}.\n\nIn previous releases of JAX, flatten-up-to used to consider None to be a tree-prefix of non-None values. To obtain the previous behavior, you can usually write:\n  jax.tree.map(lambda x, y: None if x is None else f(x, y), a, b, is_leaf=lambda x: x is None)"
errorClass: ValueError
runOn: ["0.9.2"]
symptoms:
  - tree map with None for frozen parameters broke after upgrading JAX
  - Optax update fails on an unfiltered Equinox model
  - None in one tree does not match an array in the other
documentation: >-
  The first of two pytrees has `None` where the second has the value shown. To JAX, `None` is a
  container with nothing in it, so it matches only another `None`. Before 0.4.34 such positions were
  skipped, which is why older code fails after an upgrade; the `f` in the suggested line is
  whichever function you were mapping.
triggerScenarios: >-
  Gradients hold `None` for frozen or non-array fields and are combined with the complete model. A
  library release that relies on the old skipping runs on a newer JAX.
commonSituations: >-
  Passing an unfiltered Equinox model to an Optax `update`, where the value shown is often an
  activation function.
solutions:
  - cause: >-
      Your own `jax.tree.map` has `None` in its first tree, for instance for a frozen parameter.
    fix: >-
      Add `is_leaf=lambda x: x is None` to the call, and handle `None` in the function. If the call
      is inside a library, upgrade the library.
    sign: The traceback does not go through Optax.
    example: |
      import jax

      params, grads = {"embed": 5.0, "head": 2.0}, {"embed": None, "head": 0.5}

      # before
      jax.tree.map(lambda g, p: p - g, grads, params)

      # after
      new = jax.tree.map(lambda g, p: p if g is None else p - g, grads, params, is_leaf=lambda x: x is None)
      assert new == {"embed": 5.0, "head": 1.5}
  - cause: >-
      Optax was given a whole model, while the gradients have `None` for everything but float
      arrays.
    fix: >-
      Use `eqx.filter(model, eqx.is_inexact_array)` in place of an Equinox model, in `optim.init` as
      well as `optim.update`. If both are filtered already, upgrade Optax, whose older releases
      relied on the skipping.
    sign: The value is an activation function or another field of the model.
    when:
      - {frames: optax}
      - {text: [got <function, "*custom_jvp", "*PjitFunction"]}
    example: |
      import jax

      def activation(x):
          return x

      model, grads = {"act": activation, "w": 2.0}, {"act": None, "w": 0.5}

      # before
      jax.tree.map(lambda g, p: g + 0.25 * p, grads, model)

      # after
      params = jax.tree.map(lambda x: None if callable(x) else x, model)  # keep only the arrays
      assert jax.tree.map(lambda g, p: g + 0.25 * p, grads, params) == {"act": None, "w": 1.0}
references:
  - https://github.com/patrick-kidger/equinox/issues/880
  - https://github.com/patrick-kidger/equinox/pull/753
  - https://github.com/google-deepmind/optax/pull/1181
  - https://github.com/google-deepmind/optax/issues/1093
tags: [pytrees]
backgroundTag: pytree-structure-mismatch
