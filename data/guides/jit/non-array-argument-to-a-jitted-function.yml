id: "4f45c28ce93a"
repo: jax-ml/jax
slug: non-array-argument-to-a-jitted-function
writtenBy: model
errorMessage: "Error interpreting argument to {fun} as an abstract array. The problematic value is of type {type} and was passed to the function at {path}.\nThis typically means that a jit-wrapped function was called with a non-array argument, and this argument was not marked as static using the static_argnums or static_argnames parameters of jax.jit."
wordings:
  - "Error interpreting argument to {fun} as an abstract array. The problematic value is of type {type} and was passed to the function at path {dbg.arg_names[i]}.\nThis typically means that a jit-wrapped function was called with a non-array argument, and this argument was not marked as static using the static_argnums or static_argnames parameters of jax.jit."
errorClass: TypeError
symptoms:
  - jit
  - string argument
  - static_argnums
  - static_argnames
  - cannot pass a config object to a jitted function
  - jit on a class method fails because of self
  - passing a model or a function into jit fails
  - batch with text in it breaks the train step
documentation: >-
  An argument of a jitted function is not marked static, and is or contains something other than an
  array or a number. A non-static argument must be an array, a number or a pytree of them, such as a
  dict, a tuple or a registered class. The path says which leaf is at fault: `batch['name']`
  is an entry of the argument `batch`, and `self` means that a method was jitted.
triggerScenarios: >-
  A string, a function, a model or a configuration object passed as a non-static argument.
  `@jax.jit` on a method of a plain class. A batch that still holds file names or text; if the type
  is `numpy.ndarray`, its dtype is string or object. A tensor or data frame from another library.
commonSituations: >-
  Passing an Equinox module that contains an activation function to `jax.jit`, or an optimiser as an
  argument of the training step.
solutions:
  - cause: A string, a dtype, a function or another setting is passed as a non-static argument.
    fix: >-
      Name that parameter in `static_argnames`. The value must be hashable, and each new one,
      including each newly created lambda, is compiled separately. Do not do this for an object whose
      weights or attributes change: the function would keep those of the first call. Pass its arrays,
      or make it a pytree.
    sign: The path is just the name of a parameter, and the type is `str`, `function` or a dtype.
    when:
      text: [<class 'str'>, <class 'function'>, <class 'method'>, custom_jvp'>, PjitFunction'>,
        functools.partial'>, <class 'type'>, _ScalarMeta'>, ufunc'>, <class 'numpy.dtype*]
      unless:
        - {value: path, holds: [., '[']}
        - {value: 'dbg.arg_names[i]', holds: [., '[']}
        - text: [at path state, at path train_state, at path self. This, at path config, at path cfg,
            at path hparams, .activation. This, .final_activation. This, .act. This, '].fn. This',
            '.layers[', .init. This, ']. This']
    example: |
      import jax
      import jax.numpy as jnp

      errors = jnp.array([1.0, 3.0])

      def loss(errors, reduction):
          squared = errors**2
          return squared.mean() if reduction == "mean" else squared.sum()

      # before
      jax.jit(loss)(errors, "mean")

      # after
      assert jax.jit(loss, static_argnames="reduction")(errors, "mean") == 5.0
  - cause: A Linen module, which holds no arrays and is not a pytree, is passed as an argument.
    fix: >-
      Mark it static, as in `static_argnames="model"`, and keep `params` a non-static argument. Or
      drop the parameter and use the model from the enclosing scope. If your class is not Linen's and
      holds weights, make it a pytree instead.
    sign: The type is your model's class, and the path is like `model`.
    when:
      text: [at path model. This, at path module. This, at path net. This, at path network. This,
        <class 'flax.linen]
      unless:
        text: [<class 'str'>, <class 'function'>, <class 'method'>, custom_jvp'>, PjitFunction'>,
          functools.partial'>, <class 'type'>, _ScalarMeta'>, ufunc'>, <class 'numpy.dtype*,
          at path state, at path self]
    example: |
      import jax
      import jax.numpy as jnp
      from flax import linen as nn

      class Net(nn.Module):
          @nn.compact
          def __call__(self, x):
              return nn.Dense(1, kernel_init=nn.initializers.ones)(x)

      model, x = Net(), jnp.array([1.0, 2.0])
      params = model.init(jax.random.key(0), x)

      def predict(model, params, x):
          return model.apply(params, x)

      # before
      jax.jit(predict)(model, params, x)

      # after
      assert jax.jit(predict, static_argnames="model")(model, params, x).tolist() == [3.0]
  - cause: An Equinox model, which has activation functions among its leaves, is passed to `jax.jit`.
    fix: >-
      Use `eqx.filter_jit` in place of `jax.jit`, and `eqx.filter_value_and_grad` for the gradient. They
      trace the arrays and treat everything else as static.
    sign: The path goes into the model, as in `model.activation` or `model.layers[1]`.
    when:
      text: [.activation. This, .final_activation. This, .act. This, '].fn. This', '.layers[']
      unless:
        text: [at path config, at path cfg]
    example: |
      import equinox as eqx
      import jax
      import jax.numpy as jnp

      model = eqx.nn.MLP(2, 1, width_size=4, depth=1, key=jax.random.key(0))
      x = jnp.ones(2)

      def predict(model, x):
          return model(x)

      # before
      jax.jit(predict)(model, x)

      # after
      assert jnp.allclose(eqx.filter_jit(predict)(model, x), model(x))
  - cause: >-
      An Optax optimiser or a transformed Haiku model, each a tuple of functions, is passed as an
      argument.
    fix: >-
      Name that parameter in `static_argnames`, and create the object once, outside the loop. The
      optimiser's state stays a non-static argument.
    sign: The path ends in `.init`.
    when: {text: .init. This, unless: {text: [at path state., at path train_state.]}}
    only: {text: .init}
    example: |
      import jax
      import jax.numpy as jnp
      import optax

      optimizer = optax.sgd(0.5)
      params = jnp.array([4.0])

      def step(params, opt_state, optimizer):
          updates, opt_state = optimizer.update(2 * params, opt_state)
          return optax.apply_updates(params, updates), opt_state

      # before
      jax.jit(step)(params, optimizer.init(params), optimizer)

      # after
      fast_step = jax.jit(step, static_argnames="optimizer")
      assert fast_step(params, optimizer.init(params), optimizer)[0].tolist() == [0.0]
  - cause: The batch still holds text, such as file names or ids, or an array of dtype `object`.
    fix: >-
      Pass only the numeric entries, as in `{k: batch[k] for k in ("image", "label")}`. Convert numbers
      that are stored as objects with `x.astype(np.float32)`.
    sign: The path is like `batch['name']`, or the type is `numpy.ndarray`.
    when:
      text: ['at path batch[', 'at path data[', 'at path inputs[', <class 'numpy.ndarray'>, <class 'numpy.str_'>]
      unless:
        text: [<class 'torch., <class 'tensorflow., <class 'pandas.]
    example: |
      import jax
      import numpy as np

      batch = {"image": np.array([1.0, 3.0]), "file": ["a.png", "b.png"]}

      @jax.jit
      def brightness(batch):
          return batch["image"].mean()

      # before
      brightness(batch)

      # after
      assert brightness({"image": batch["image"]}) == 2.0
  - cause: >-
      `@jax.jit` decorates a method, so `self` is an argument.
    fix: >-
      Jit a plain function that takes the arrays, and call it from the method. If the attributes never
      change, `static_argnums=0` also works. In a Linen module, remove the decorator and jit
      `model.apply`.
    sign: The path is `self`.
    when: {text: at path self. This}
    only: {text: at path self}
    example: |
      import jax

      # before
      class Scaler:
          factor = 2.0

          @jax.jit
          def apply(self, x):
              return self.factor * x

      Scaler().apply(3.0)

      # after
      scale = jax.jit(lambda factor, x: factor * x)

      class Scaler:
          factor = 2.0

          def apply(self, x):
              return scale(self.factor, x)

      assert Scaler().apply(3.0) == 6.0
  - cause: A state object is not a pytree, or has a field that holds a function or a string.
    fix: >-
      Make the class a `flax.struct.dataclass`, and declare each such field with
      `struct.field(pytree_node=False)`. Without Flax, use `jax.tree_util.register_dataclass`. From a
      plain dict, take the entry out and pass it as a static argument.
    sign: The path is like `state` or `state.apply_fn`.
    when:
      text: [at path state, at path train_state, .apply_fn. This]
      unless:
        text: [.activation. This, '.layers[', <class 'numpy., <class 'torch.]
    example: |
      import jax
      import jax.numpy as jnp
      from flax import struct

      @jax.jit
      def predict(state):
          return state.apply_fn(state.params)

      # before
      @struct.dataclass
      class State:
          params: jax.Array
          apply_fn: object

      predict(State(jnp.array(-2.0), jnp.abs))

      # after
      @struct.dataclass
      class State:
          params: jax.Array
          apply_fn: object = struct.field(pytree_node=False)

      assert predict(State(jnp.array(-2.0), jnp.abs)) == 2.0
  - cause: A configuration object, or a dict with strings in it, is passed as an argument.
    fix: >-
      Bind it with `functools.partial(step, config=config)` and jit the result once. That works for
      objects that cannot be hashed, but later changes to them go unnoticed.
    sign: The path starts with a name like `config` or `cfg`.
    when:
      text: [at path config, at path cfg, at path hparams, <class 'argparse., <class 'omegaconf., <class
          'ml_collections.]
    example: |
      from functools import partial

      import jax
      import jax.numpy as jnp

      config = {"reduction": "sum", "scale": 0.5}

      def loss(errors, config):
          return config["scale"] * getattr(jnp, config["reduction"])(errors)

      # before
      jax.jit(loss)(jnp.array([1.0, 3.0]), config)

      # after
      assert jax.jit(partial(loss, config=config))(jnp.array([1.0, 3.0])) == 2.0
  - cause: The data is in another library's tensor or container.
    fix: >-
      Convert a tensor or a data frame with `np.asarray`, and a dict-like batch with `dict(batch)`,
      before the call.
    sign: The type belongs to PyTorch, TensorFlow, pandas or a tokenizer, or is a `UserDict` or Keras's `TrackedDict`.
    when:
      text: [<class 'torch.Tensor, <class 'tensorflow., <class 'pandas., BatchEncoding, UserDict, TrackedDict]
      unless: {text: SymbolicTensor}
    example: |
      import collections

      import jax
      import numpy as np

      batch = collections.UserDict(input_ids=np.array([5, 8, 0]))
      length = jax.jit(lambda batch: (batch["input_ids"] != 0).sum())

      # before
      length(batch)

      # after
      assert length(dict(batch)) == 2
  - cause: An argument is, or holds, an instance of a plain class or dataclass, which is not a pytree.
    fix: >-
      If it holds arrays, make the class a pytree: a `typing.NamedTuple`, a `flax.struct.dataclass`,
      or a dataclass under `@jax.tree_util.register_dataclass`. Declare its strings and sizes as
      static fields. If it holds only settings, as a Linen module does, name the argument in
      `static_argnames`; a dataclass must then be frozen.
    sign: The type in the message is a class that JAX does not know how to take apart.
    when:
      text: is of type <class
      unless:
        text: [<class 'range'>, <class 'set'>, <class 'generator'>, <class 'map'>, <class 'zip'>,
          <class 'bytes'>, <class 'module'>, <class 'dict_values'>, <class 'dict_keys'>, <class 'str'>,
          <class 'function'>, <class 'method'>, custom_jvp'>, PjitFunction'>, functools.partial'>,
          <class 'type'>, _ScalarMeta'>, ufunc'>, <class 'numpy.dtype*, at path state,
          at path train_state, at path self. This, at path config, at path cfg, at path hparams,
          .activation. This, .final_activation. This, .act. This, '].fn. This', '.layers[', .init. This,
          .apply_fn. This, 'at path batch[', 'at path data[', 'at path inputs[', at path model. This,
          at path module. This, at path net. This, at path network. This, <class 'flax.linen,
          <class 'argparse., <class 'omegaconf., <class 'ml_collections., <class 'torch.Tensor,
          <class 'tensorflow., <class 'pandas., BatchEncoding, UserDict, <class 'numpy., <class 'scipy.,
          <class 'torch., <class 'jax., <class 'PIL., TrackedDict]
    example: |
      import dataclasses

      import jax

      @dataclasses.dataclass
      class Point:
          x: float

      double = jax.jit(lambda point: 2 * point.x)

      # before
      double(Point(1.0))

      # after
      jax.tree_util.register_dataclass(Point)
      assert double(Point(1.0)) == 2.0
  - cause: A string or a function is stored among the arrays of an argument, so JAX takes it for a leaf.
    fix: >-
      Take the entry at that path out of the dict or tuple, and pass it as a static argument or close
      over it. In a class, declare the field static: `struct.field(pytree_node=False)` in Flax,
      `eqx.field(static=True)` in Equinox, or `field(metadata={"static": True})` under
      `register_dataclass`.
    sign: The path leads into an argument, and the type is a string, a function or a dtype.
    when:
      - text: [<class 'str'>, <class 'function'>, <class 'method'>, custom_jvp'>, PjitFunction'>,
          functools.partial'>, <class 'type'>, _ScalarMeta'>, ufunc'>, <class 'numpy.dtype*]
        value: path
        holds: [., '[']
        unless:
          text: [at path state, at path train_state, at path self. This, at path config, at path cfg,
            at path hparams, .activation. This, .final_activation. This, .act. This, '].fn. This',
            '.layers[', .init. This, .apply_fn. This, 'at path batch[', 'at path data[',
            'at path inputs[']
      - text: [<class 'str'>, <class 'function'>, <class 'method'>, custom_jvp'>, PjitFunction'>,
          functools.partial'>, <class 'type'>, _ScalarMeta'>, ufunc'>, <class 'numpy.dtype*]
        value: 'dbg.arg_names[i]'
        holds: [., '[']
        unless:
          text: [at path state, at path train_state, at path self. This, at path config, at path cfg,
            at path hparams, .activation. This, .final_activation. This, .act. This, '].fn. This',
            '.layers[', .init. This, .apply_fn. This, 'at path batch[', 'at path data[',
            'at path inputs[']
    example: |
      import jax

      # before
      predict = jax.jit(lambda layer: layer["w"] ** 2 if layer["kind"] == "square" else layer["w"])
      predict({"w": -2.0, "kind": "square"})

      # after
      predict = jax.jit(lambda w, kind: w**2 if kind == "square" else w, static_argnames="kind")
      assert predict(-2.0, "square") == 4.0
  - cause: A JAX function is called while TensorFlow traces a graph, as in `Dataset.map`.
    fix: >-
      Use TensorFlow's own operations in the mapped function, or apply the JAX function to the batches that
      `as_numpy_iterator()` yields. A symbolic tensor has no values yet, so `np.asarray` fails on it too.
    sign: The type is TensorFlow's `SymbolicTensor`.
    when: {text: SymbolicTensor}
    only: {text: tensorflow}
    needs: TensorFlow beside JAX
preventionTips:
  - >-
    Marking `self` static makes the error go away, but the compiled method keeps the attribute values of
    its first call unless the object's hash and equality change with them.
references:
  - https://github.com/NNPDF/nnpdf/issues/2318
  - https://github.com/jax-ml/jax/pull/23860
tags: [jit, pytrees]
backgroundTag: static-argument-misuse
