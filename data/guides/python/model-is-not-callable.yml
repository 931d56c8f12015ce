id: model-is-not-callable
repo: jax-ml/jax
slug: model-is-not-callable
writtenBy: model
errorMessage: "'{type}' object is not callable"
errorClass: TypeError
needsEvidence: true
documentation: >-
  NNX and Equinox run a model through its `__call__` method. Something was called that has no such method.
solutions:
  - cause: >-
      The module has no `__call__`, often because the method is named `forward` as in PyTorch.
    fix: >-
      Rename `forward` to `__call__`, or call the method by its name. Check also that the method is indented
      inside the class.
    sign: >-
      An instance of your own class is called in an NNX or Equinox program.
    when: {source: ['model(', 'net(', 'self.*', 'layer(', 'block('], paste: [nnx, eqx, equinox],
      whose: reader, unless: {value: type, holds: [NoneType, str, int, float, bool, tuple, list, dict,
      function, module, type, ndarray, '*ArrayImpl', '*Tracer', '*State', GraphDef, Param, Variable,
      BatchStat, List, Dict, Optimizer, '*Metric', 'GradientTransformation*', '*Transformed*',
      '*Array', Device, '*DType', FrozenDict]}}
    example: |
      from flax import nnx

      # before
      class Net(nnx.Module):
          def forward(self, x):
              return 2 * x
      nnx.jit(lambda model: model(1.0))(Net())

      # after
      class Net(nnx.Module):
          def __call__(self, x):
              return 2 * x
      assert nnx.jit(lambda model: model(1.0))(Net()) == 2.0
  - cause: >-
      One half of a split NNX model is called.
    fix: >-
      Rebuild the model first: `model = nnx.merge(graphdef, state)`. To load weights into an existing model,
      call `nnx.update(model, state)` and keep using `model`.
    sign: >-
      The object is a `State` or a `GraphDef`.
    when:
      - {value: type, holds: [GraphDef]}
      - {value: type, holds: [State], paste: [nnx, graphdef], unless: {frames: optax/_src/linesearch.py}}
    example: |
      import jax.numpy as jnp
      from flax import nnx

      graphdef, state = nnx.split(nnx.Linear(3, 1, rngs=nnx.Rngs(0)))

      # before
      y = graphdef(jnp.zeros(3))

      # after
      y = nnx.merge(graphdef, state)(jnp.zeros(3))
      assert y.tolist() == [0.0]
  - cause: >-
      A tuple that holds the model was kept in its place.
    fix: >-
      Unpack the call that made it, as in `model, opt_state, loss = step(...)` or `model, state =
      eqx.nn.make_with_state(Net)(key)`. A stray comma at the end of an assignment makes a tuple too.
    sign: >-
      What is called as the model is a tuple.
    when:
      - {value: type, holds: [tuple], source: 'model(', paste: [jax, jnp, lax, nnx, flax, optax,
         haiku, numpyro, eqx, equinox, value_and_grad, opt_state, apply_fn]}
      - {value: type, holds: [tuple], source: 'model(', variables: [': float32[', '{float32[',
         ': int32[']}
    example: |
      import jax.numpy as jnp

      def step(model):
          return model, 0.5

      # before
      model = step(jnp.square)
      model(jnp.array(3.0))

      # after
      model, loss = step(jnp.square)
      assert model(jnp.array(3.0)) == 9.0
  - cause: >-
      The `value_fn` of an Optax line search expects an NNX model, but is called with trial parameters.
    fix: >-
      Merge them into a model inside it: `value_fn=lambda params: loss_fn(nnx.merge(graphdef, params,
      rest))`, with `graphdef, _, rest = nnx.split(model, nnx.Param, ...)`. A function that ignores its
      argument and uses the outer model also runs, but gives the search the same loss at every point.
    sign: >-
      A `State` is called inside a line search.
    when: {value: type, holds: [State], frames: optax/_src/linesearch.py}
    example: |
      import jax
      import jax.numpy as jnp
      import optax
      from flax import nnx

      model = nnx.Linear(1, 1, use_bias=False, kernel_init=nnx.initializers.zeros, rngs=nnx.Rngs(0))
      optimizer = nnx.Optimizer(model, optax.lbfgs(), wrt=nnx.Param)

      def loss_fn(model):
          return jnp.sum((model(jnp.ones(1)) - 1.0) ** 2)

      loss, grads = nnx.value_and_grad(loss_fn)(model)

      # before
      optimizer.update(model, grads, value=loss, grad=grads, value_fn=loss_fn)

      # after
      graphdef, _, rest = nnx.split(model, nnx.Param, ...)
      optimizer.update(model, grads, value=loss, grad=grads,
                       value_fn=lambda params: loss_fn(nnx.merge(graphdef, params, rest)))
      assert loss_fn(model) < 1e-6
references:
  - https://github.com/google/flax/issues/4144
tags: [nn]
backgroundTag: wrong-argument-type
