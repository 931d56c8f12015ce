id: "71254df8b6fb"
repo: jax-ml/jax
slug: grad-of-an-integer-input
writtenBy: model
errorMessage: "{name} requires real- or complex-valued inputs (input dtype that is a sub-dtype of np.inexact), but got {dtype}. If you want to use Boolean- or integer-valued inputs, use vjp or set allow_int to True."
wordings:
  - "Primal inputs to reverse-mode differentiation must be of float or complex type, got type {dtype}"
  - "{name} requires real- or complex-valued inputs (input dtype that is a sub-dtype of np.floating or np.complexfloating), but got {dtype}. If you want to use integer-valued inputs, use vjp or set allow_int to True."
errorClass: TypeError
common: 2
symptoms:
  - grad
  - value_and_grad
  - cannot differentiate with respect to an int
  - grad works at 2.0 but fails at 2
  - gradient fails because the parameters contain a step counter
  - derivative of a model with integer fields fails
documentation: >-
  The argument being differentiated has a leaf with an integer, boolean or PRNG key dtype, and such
  values have no derivative. JAX checks every leaf of that argument, which is the first unless
  `argnums` says otherwise. The dtype hints at the culprit: `int32` is often a literal or a counter,
  `uint32` or `key<fry>` a PRNG key, and `bool` a mask or flag.
triggerScenarios: >-
  A starting value written as `3` or `jnp.array([1, 2])`. A parameter tree that also holds a step
  count, indices or a key. Labels or token ids in the first position, with the parameters second.
commonSituations: >-
  Differentiating a whole train state or model object when only its weights are meant.
solutions:
  - cause: The argument that you differentiate holds integers.
    fix: >-
      Create that value as a float: `3.0` for `3`, no integer `dtype`, or `x.astype(float)`. To find
      it, print `jax.tree.map(jnp.result_type, arg)`. Do not convert a counter, a label or an index:
      move it out of that argument (in NNX, from `nnx.Param` to `nnx.Variable`), and check that
      `argnums` selects the parameters.
    sign: The message names an integer dtype.
    when:
      text: [got int32, got int64, got int8, got int16, got uint8]
      unless:
        - source: [', params)', ', params,', ', state.params', ', model)']
          unless: {source: [(params, (state, (model, argnums]}
        - source: [')(state,', )(state), 'grad_fn(state,', grad_fn(state), ')(train_state,',
            )(train_state), 'grad_fn(train_state,', grad_fn(train_state)]
          unless: [{text: jacrev requires}, {source: ['*step)(', '*state.params']}]
        - {source: [')(model,', )(model), 'grad_fn(model,', grad_fn(model)]}
        - {frames: flax/nnx/transforms/autodiff.py}
    example: |
      import jax
      import jax.numpy as jnp

      def energy(position):
          return jnp.sum(position ** 2)

      # before
      jax.grad(energy)(jnp.array([1, 2]))

      # after
      slope = jax.grad(energy)(jnp.array([1.0, 2.0]))
      assert slope.tolist() == [2.0, 4.0]
  - cause: The data comes first and the parameters second, so the data is differentiated.
    fix: >-
      Put the parameters first, or give their position: `jax.grad(loss, argnums=1)`. Labels and token
      ids may stay integers in any other argument.
    sign: The call passes the parameters after another argument, and has no `argnums`.
    when:
      text: [got int32, got int64, got int8, got int16, got uint8]
      source: [', params)', ', params,', ', state.params', ', model)']
      unless: [{source: [(params, (state, (model, argnums]}, {frames: flax/nnx/transforms/autodiff.py}]
    example: |
      import jax
      import jax.numpy as jnp

      def loss(tokens, params):
          return params[tokens].sum()

      tokens = jnp.array([0, 2, 2])
      params = jnp.ones(3)

      # before
      jax.grad(loss)(tokens, params)

      # after
      assert jax.grad(loss, argnums=1)(tokens, params).tolist() == [1.0, 0.0, 2.0]
  - cause: The whole state is differentiated, and it holds an integer such as the step counter.
    fix: >-
      Make the loss a function of the weights alone and call `jax.grad(loss_fn)(state.params)`.
      Reach the rest of a `TrainState`, or Haiku's state, through a later argument or the enclosing
      scope. If the state is just an array of integers, convert it to floats.
    sign: The gradient function is called on `state`, and the dtype is `int32` or `int64`.
    when:
      unless: [{text: jacrev requires}, {source: ["*step)(", "*state.params"]}]
      text: [got int32, got int64]
      source: [')(state,', )(state), 'grad_fn(state,', grad_fn(state), ')(train_state,', )(train_state),
        'grad_fn(train_state,', grad_fn(train_state)]
    example: |
      import jax
      import optax
      from flax.training.train_state import TrainState

      state = TrainState.create(
          apply_fn=lambda params, x: params["w"] * x, params={"w": 1.0}, tx=optax.sgd(0.25)
      )

      # before
      grads = jax.grad(lambda s: s.apply_fn(s.params, 2.0))(state)

      # after
      grads = jax.grad(lambda params: state.apply_fn(params, 2.0))(state.params)
      assert state.apply_gradients(grads=grads).params["w"] == 0.5
  - cause: The differentiated argument holds a PRNG key or its counter.
    fix: >-
      For an NNX model with dropout, use `nnx.grad` or `nnx.value_and_grad`, which take only
      `nnx.Param` values. If you use `nnx.split(model, nnx.Param, ...)`, merge with `copy=True` in the
      loss and return the other state with `has_aux=True` for the next step, or dropout repeats one
      mask. Without NNX, pass the key in an argument after the parameters.
    sign: The dtype is `uint32` or `key<fry>`.
    when: {text: [got uint32, got key<]}
    only: {text: [uint32, key<]}
    example: |
      import jax
      import jax.numpy as jnp
      from flax import nnx

      rngs = nnx.Rngs(0)
      model = nnx.Sequential(nnx.Dropout(0.1, rngs=rngs), nnx.Linear(2, 1, rngs=rngs))

      def loss_fn(model):
          return model(jnp.ones((4, 2))).sum()

      # before
      jax.grad(loss_fn)(model)

      # after
      grads = nnx.grad(loss_fn)(model)
      assert grads["layers"][1]["bias"][...].tolist() == [4.0]
  - cause: A model object with an integer or boolean field went to plain `jax.grad`.
    fix: >-
      With Equinox, use `eqx.filter_grad` or `eqx.filter_value_and_grad`, and update with
      `eqx.apply_updates`. They train only floating-point arrays, so first convert any weight that
      is an integer array or a Python number: it would silently stay as it is. With NNX, use
      `nnx.grad`. In a dataclass of your own, mark the field as static.
    sign: The first argument is the model. `bool` is often the `inference` flag of `eqx.nn.Dropout`.
    when:
      text: [got bool, got int32, got int64]
      source: [')(model,', )(model), 'grad_fn(model,', grad_fn(model)]
      unless:
        frames: [flax/nnx/transforms/autodiff.py, equinox/_ad.py]
    example: |
      import equinox as eqx
      import jax
      import jax.numpy as jnp

      key = jax.random.key(0)
      model = eqx.nn.Sequential([eqx.nn.Dropout(0.1), eqx.nn.Linear(2, 1, key=key)])

      def loss_fn(model):
          return model(jnp.ones(2), key=key).sum()

      # before
      jax.grad(loss_fn)(model)

      # after
      grads = eqx.filter_grad(loss_fn)(model)
      assert grads.layers[1].bias.tolist() == [1.0]
  - cause: An `nnx.Param` holds integers or booleans.
    fix: >-
      If it should be trained, create it with floats. If it is a mask or a table of indices, wrap it
      in `nnx.Variable`, which `nnx.grad` leaves alone. Check also that the model is the loss
      function's first argument.
    sign: The error comes although you use `nnx.grad`.
    when:
      frames: flax/nnx/transforms/autodiff.py
      text: [got int32, got int64, got bool]
      unless: {source: [')(state,', )(state)]}
    only: {paste: nnx}
    example: |
      import jax.numpy as jnp
      from flax import nnx

      class Pick(nnx.Module):
          def __init__(self, indices):
              self.w = nnx.Param(jnp.ones(3))
              self.indices = indices

      def loss_fn(model):
          return model.w[...][model.indices[...]].sum()

      # before
      nnx.grad(loss_fn)(Pick(nnx.Param(jnp.array([0, 2]))))

      # after
      grads = nnx.grad(loss_fn)(Pick(nnx.Variable(jnp.array([0, 2]))))
      assert grads["w"][...].tolist() == [1.0, 0.0, 1.0]
  - cause: The parameter pytree mixes weights with indices or masks.
    fix: >-
      Split it in two, and pass the integer part as a second argument. `allow_int=True` also gets past
      the check, but gives those leaves `float0` gradients, on which an optimiser then fails.
    sign: The dtype is `bool`, as that of a mask is.
    when:
      text: got bool
      unless:
        - {source: [')(model,', )(model), 'grad_fn(model,', grad_fn(model)]}
        - {frames: flax/nnx/transforms/autodiff.py}
    example: |
      import jax
      import jax.numpy as jnp

      params = {"w": jnp.array([2.0, 3.0]), "mask": jnp.array([True, False])}

      # before
      jax.grad(lambda p: jnp.sum(p["w"] * p["mask"]))(params)

      # after
      fixed = {"mask": params.pop("mask")}
      grads = jax.grad(lambda p, fixed: jnp.sum(p["w"] * fixed["mask"]))(params, fixed)
      assert grads["w"].tolist() == [1.0, 0.0]
references:
  - https://github.com/deepmodeling/DMFF/issues/82
  - https://github.com/google-deepmind/dm-haiku/issues/513
tags: [autodiff, dtypes]
backgroundTag: not-differentiable
