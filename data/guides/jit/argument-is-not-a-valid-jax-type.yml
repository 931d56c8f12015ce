id: "b04ff1648b31"
repo: jax-ml/jax
slug: argument-is-not-a-valid-jax-type
writtenBy: model
errorMessage: "Argument '{x}' of type {type} is not a valid JAX type"
wordings:
  - "Argument '{x}' of type '{type}' is not a valid JAX type"
  - "Argument '{arg}' of type {type} is not a valid JAX type."
  - "Argument of type {type} is not a valid JAX type."
errorClass: TypeError
documentation: >-
  A value that JAX has to treat as an array is not a numeric array or a number. The message prints the
  value and its type, not the parameter's name, and it may be one leaf deep inside a pytree, such as
  a dict or a model. The check applies to what you differentiate, to the carries and operands of
  control flow, and to `jax.device_put`.
triggerScenarios: >-
  A string, function or custom object stored among the parameters or in a loop's state. The model passed
  as the first argument of a function given to `jax.grad`. A SciPy sparse matrix passed to a jitted
  function. In older releases, also `None` or a list passed to a `jax.lax` operation, or a string passed
  to a jitted function.
commonSituations: >-
  Restoring a checkpoint and passing on placeholders or metadata in place of the arrays. If the type is
  one of JAX's internal classes, such as `Zero`, suspect a library that does not match your JAX release.
solutions:
  - cause: A model, `self` or another object is passed where JAX expects arrays.
    fix: >-
      Pass arrays in that place: `jax.grad` differentiates the first argument, so put the parameters
      first or set `argnums`. If the object is your own container of arrays, make it a
      `typing.NamedTuple` or register it with `jax.tree_util.register_dataclass`.
    sign: The quoted value is an instance of one of your classes.
    when:
      text: [<class '__main__., <class 'flax.linen., object at 0x*]
      unless:
        - text: [<class 'str'>, <class 'numpy.str_'>, custom_jvp'>, PjitFunction'>, <class 'function'>,
            CompiledFunction'>, bound method _*, bound method aval_method*,
            bound method _forward_method_to_aval*, ShapeDtypeStruct'>, <class 'range'>, <class 'pandas.,
            <class 'scipy.sparse, <class 'method'>, <class 'generator'>]
        - {source: [scan(, while_loop(, fori_loop(, cond(, switch(]}
    example: |
      import jax
      import jax.numpy as jnp
      from flax import linen as nn

      class Net(nn.Module):
          @nn.compact
          def __call__(self, x):
              return nn.Dense(1, kernel_init=nn.initializers.ones)(x)

      model, x = Net(), jnp.array([2.0])
      params = model.init(jax.random.key(0), x)

      def loss(model, params):
          return model.apply(params, x).sum()

      # before
      jax.grad(loss)(model, params)

      # after
      grads = jax.grad(loss, argnums=1)(model, params)
      assert grads["params"]["Dense_0"]["kernel"].tolist() == [[2.0]]
  - cause: A string is stored among the parameters, in a loop's carry or in a batch.
    fix: >-
      Take it out of that structure, and supply it as another argument or from the enclosing scope. An
      older JAX says this of any string argument of `jax.jit`: name that one in `static_argnames`.
    sign: The type is `str`.
    when: {text: [<class 'str'>, <class 'numpy.str_'>]}
    example: |
      import jax
      import jax.numpy as jnp

      activations = {"relu": jax.nn.relu, "tanh": jnp.tanh}

      # before
      def predict(params, x):
          return activations[params["activation"]](params["weight"] * x)

      jax.grad(predict)({"weight": 2.0, "activation": "relu"}, 3.0)

      # after
      def predict(params, x, activation):
          return activations[activation](params["weight"] * x)

      assert jax.grad(predict)({"weight": 2.0}, 3.0, "relu")["weight"] == 3.0
  - cause: A function is among the leaves, usually the activation of an Equinox model.
    fix: >-
      For an Equinox model, use `eqx.filter_grad`, `eqx.filter_jit` or `eqx.filter_vmap` in place of
      JAX's own. For a loop, split the model with `eqx.partition(model, eqx.is_array)`, carry the
      arrays, and call `eqx.combine` in the body. If the function is an argument of its own, close
      over it, or list it in `nondiff_argnums` of `jax.custom_vjp`; `eqx.filter_grad` would run and
      train nothing.
    sign: The type is `custom_jvp`, `PjitFunction` or `function`.
    when: {text: [custom_jvp'>, PjitFunction'>, <class 'function'>, CompiledFunction'>]}
    example: |
      import equinox as eqx
      import jax
      import jax.numpy as jnp

      model = eqx.nn.MLP(2, 1, width_size=4, depth=1, key=jax.random.key(0))

      def loss(model):
          return model(jnp.ones(2)).sum()

      # before
      jax.grad(loss)(model)

      # after
      grads = eqx.filter_grad(loss)(model)
      assert grads.layers[-1].bias.tolist() == [1.0]
  - cause: An array's method was not called.
    fix: >-
      Add the parentheses: `x.mean()` for `x.mean`.
    sign: The value is printed as a `bound method` of an array or a tracer.
    when: {text: [bound method _*, bound method aval_method*, bound method _forward_method_to_aval*]}
    example: |
      import jax
      import jax.numpy as jnp

      w = jnp.array([1.0, 3.0])

      # before
      jax.grad(lambda w: (w**2).mean)(w)

      # after
      assert jax.grad(lambda w: (w**2).mean())(w).tolist() == [1.0, 3.0]
  - cause: The model came from `nnx.eval_shape` or `jax.eval_shape`, and some weights were never filled in.
    fix: >-
      Load the weights into it with `nnx.update(model, state)`. If you did load a checkpoint, look
      for leaves that are still a `jax.ShapeDtypeStruct`: the checkpoint lacks them. Build the model
      without `eval_shape` only to train from scratch, since weights that are not loaded then
      silently keep their initial values.
    sign: The type is `ShapeDtypeStruct`.
    when: {text: ShapeDtypeStruct'>}
    example: |
      import jax.numpy as jnp
      from flax import nnx

      trained = nnx.Linear(2, 1, kernel_init=nnx.initializers.ones, rngs=nnx.Rngs(0))
      model = nnx.eval_shape(lambda: nnx.Linear(2, 1, rngs=nnx.Rngs(0)))
      x = jnp.ones(2)
      predict = nnx.jit(lambda model: model(x))

      # before
      predict(model)

      # after
      nnx.update(model, nnx.state(trained))
      assert predict(model).tolist() == [2.0]
  - cause: >-
      The data is in a form that JAX does not read, such as a `range`, a data frame or a SciPy sparse
      matrix.
    fix: >-
      Write `jnp.arange(n)` for a range, `frame.to_numpy(dtype="float32")` for a data frame, and
      `matrix.toarray()` for a sparse matrix that is small enough.
    sign: The type is `range`, or belongs to pandas or SciPy.
    when: {text: [<class 'range'>, <class 'pandas., <class 'scipy.sparse]}
    example: |
      import jax.numpy as jnp
      from jax import lax

      def add(total, i):
          return total + i, None

      # before
      lax.scan(add, 0, range(4))

      # after
      assert lax.scan(add, 0, jnp.arange(4))[0] == 6
  - cause: The carry or an operand of a loop or branch is an instance of a class that is not a pytree.
    fix: >-
      Make the class a `typing.NamedTuple`, or a dataclass under `@jax.tree_util.register_dataclass`,
      and return a new instance from the body. If it holds no arrays, like a Linen module, leave it
      out and use it from the enclosing scope.
    sign: The failing line calls a `lax` loop or branch, and the quoted value is an object.
    when:
      text: [<class '__main__., <class 'flax.linen., object at 0x*]
      source: [scan(, while_loop(, fori_loop(, cond(, switch(]
      unless:
        text: [<class 'str'>, <class 'numpy.str_'>, custom_jvp'>, PjitFunction'>, <class 'function'>,
          CompiledFunction'>, bound method _*, bound method aval_method*,
          bound method _forward_method_to_aval*, ShapeDtypeStruct'>, <class 'range'>, <class 'pandas.,
          <class 'scipy.sparse, <class 'method'>, <class 'generator'>]
    example: |
      import dataclasses

      import jax
      from jax import lax

      @dataclasses.dataclass
      class Walker:
          x: int

      def walk():
          return lax.scan(lambda w, _: (Walker(w.x + 1), None), Walker(0), length=2)[0]

      # before
      walk()

      # after
      jax.tree_util.register_dataclass(Walker)
      assert walk().x == 2
  - cause: >-
      An NNX variable was passed to a function that does not unwrap it.
    fix: >-
      Pass its array, `self.weight[...]`. Gradients still reach the variable.
    sign: >-
      The type is an NNX `Param` or another `Variable`.
    when: {text: [variablelib.Param'>, variablelib.Variable'>, variablelib.BatchStat'>]}
    only: {text: [Param, Variable, BatchStat]}
  - cause: >-
      JAX's own marker for a zero tangent escaped from a derivative rule.
    fix: >-
      Upgrade JAX, which has fixed several such faults, and any library that defines primitives. In a
      primitive's rule of your own, pass each tangent through `jax.interpreters.ad.instantiate_zeros`.
    sign: >-
      The type is `Zero`.
    when: {text: ad_util.Zero*}
    only: {text: Zero*}
    install: jax>=0.7.0
  - cause: >-
      A Keras variable was passed where JAX needs its array.
    fix: >-
      Pass `variable.value`. If the call is made by one of Keras's own operations, upgrade Keras.
    sign: >-
      The type belongs to Keras.
    when: {text: [KerasVariable, keras.src.backend*], unless: {text: object at 0x*}}
    only: {text: keras*}
preventionTips:
  - >-
    `jax.tree.map(type, tree)` shows the type of every leaf in its place, which finds the stray one in a
    large structure.
references:
  - https://github.com/jax-ml/jax/issues/24460
  - https://github.com/PlasmaControl/DESC/issues/1950
  - https://github.com/keras-team/keras/pull/19186
  - https://github.com/google/flax/issues/1492
  - https://github.com/Physical-Intelligence/openpi/issues/312
  - https://github.com/pyro-ppl/numpyro/issues/1078
tags: [jit, pytrees, autodiff]
backgroundTag: wrong-argument-type
