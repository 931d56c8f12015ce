id: "8aae8e11211a"
repo: jax-ml/jax
slug: requires-ndarray-or-scalar-arguments
writtenBy: model
errorMessage: "{name} requires ndarray or scalar arguments, got {type} at position {position}."
wordings:
  - "{fun_name} requires ndarray or scalar arguments, got {arg} at position {pos}. In a future JAX release this will be an error."
  - "{fun_name} requires ndarray, scalar, or None arguments, got {arg} at position {pos}."
errorClass: TypeError
common: 2
symptoms:
  - jnp.sum or jnp.mean of a Python list fails
  - jax.numpy function does not accept a list as NumPy does
  - jnp.prod of a shape tuple fails
  - passing a DataFrame or a dict to a jnp function fails
documentation: >-
  A `jax.numpy` function got an argument that is neither an array nor a scalar, and unlike NumPy it
  does not convert such values. The refusal of lists is deliberate: traced element by element, a
  long list would make compilation slow without telling you. The message gives the function, the
  type it got, and the position among its array arguments, counted from 0.
triggerScenarios: >-
  A Python list or tuple. `None` from a missing `return` or an unset option. A whole `(output,
  state)` pair or dict of parameters where one array was meant. A pandas, PyTorch or SciPy sparse
  object, or a library's wrapper around an array.
commonSituations: >-
  An older library on a newer JAX, which has extended this check to more functions over time.
solutions:
  - cause: >-
      The argument is an object that holds or makes an array, such as a layer, a data frame or a
      tensor.
    fix: >-
      Pass the array itself. Call a layer, as in `layer(x)`. Use `.to_numpy()` for pandas,
      `.detach().cpu().numpy()` for PyTorch, `.toarray()` for a SciPy sparse matrix, and the field
      that you need from a state object.
    sign: The type in the message is a class from your code or another library.
    only: {unless: {text: [<class 'list'>, <class 'tuple'>, <class 'dict'>, NoneType]}}
    example: |
      import jax.numpy as jnp
      import numpy as np
      from flax import nnx

      layer = nnx.Linear(3, 2, rngs=nnx.Rngs(0))
      x = jnp.ones(3)

      # before
      y = jnp.tanh(layer)

      # after
      y = jnp.tanh(layer(x))
      assert jnp.allclose(y, np.tanh(layer.kernel[...].sum(axis=0)), atol=1e-5)
  - cause: A Python list was passed where NumPy would have converted it.
    fix: >-
      Convert it with `jnp.asarray(values)`, preferably outside `jax.jit`. For arrays of different
      shapes, such as weights, use `jax.tree.map`. But if the list came from `jax.grad` and you
      meant the derivative with respect to an input, set `argnums`: the default is the first
      argument.
    sign: The type is `list`.
    when: {text: <class 'list'>}
    only: {text: list}
    example: |
      import jax.numpy as jnp

      losses = [0.5, 1.5, 4.0]

      # before
      total = jnp.sum(losses)

      # after
      total = jnp.sum(jnp.asarray(losses))
      assert total == 6.0
  - cause: A tuple was passed, often a pair such as `(output, state)` that was not unpacked.
    fix: >-
      Unpack the result where it is made: `y, state = layer(...)`, and look for a stray comma at the
      end of a line. Convert a tuple with `jnp.asarray` only if it is plain numbers. Where you
      passed a shape for an example input, pass `jnp.ones(shape)`.
    sign: The type is `tuple`.
    when: {text: <class 'tuple'>, unless: [{text: prod requires}, {text: randint requires}]}
    only: {text: tuple}
    example: |
      import jax
      import jax.numpy as jnp

      def step(total, x):
          return total + x, total + x

      xs = jnp.array([1.0, 2.0, 3.0])

      # before
      totals = jax.lax.scan(step, 0.0, xs)
      average = jnp.mean(totals)

      # after
      _, totals = jax.lax.scan(step, 0.0, xs)
      assert jnp.isclose(jnp.mean(totals), 10 / 3)
  - cause: >-
      `jnp.prod` was applied to a shape.
    fix: >-
      Use `math.prod(x.shape)`. It returns a Python integer, which can be used as a size under
      `jax.jit`.
    sign: The function is `prod` and the type is `tuple`.
    when: {text: 'prod requires ndarray or scalar arguments, got <class ''tuple''>'}
    only: {text: prod requires}
    example: |
      import math
      import jax.numpy as jnp

      x = jnp.ones((2, 3, 4))

      # before
      width = jnp.prod(x.shape[1:])

      # after
      width = math.prod(x.shape[1:])
      assert width == 12
  - cause: The value is `None`, from a function without `return` or an option that was not set.
    fix: >-
      Go back to where the value was made, and return or supply the array. If it is optional, test
      `is None` before using it.
    sign: The message says that it got `NoneType`.
    when: {text: NoneType}
    only: {text: NoneType}
    example: |
      import jax.numpy as jnp

      x = jnp.array([1.0, 3.0])

      # before
      def predict(x):
          y = 2 * x

      loss = jnp.mean(predict(x))

      # after
      def predict(x):
          return 2 * x

      assert jnp.mean(predict(x)) == 4.0
  - cause: A dict of parameters, gradients or batch fields was passed as if it were one array.
    fix: >-
      Pick the entry, as in `batch["image"]`, or apply the function to every leaf with
      `jax.tree.map`. For one number over all leaves, sum over `jax.tree.leaves(params)`. But if it
      came from `jax.grad` and you meant the derivative with respect to an input, set `argnums`: the
      default differentiates the first argument, often the parameters.
    sign: The type is `dict`, `FrozenDict` or `State`.
    when:
      text: [<class 'dict'>, FrozenDict, OrderedDict, statelib.State]
      unless: {text: where requires, value: position, holds: ['1', '2']}
    only: {text: [<class 'dict'>, FrozenDict, OrderedDict, statelib.State]}
    example: |
      import jax
      import jax.numpy as jnp

      params = {"w": jnp.array([1.0, 2.0]), "b": jnp.array(3.0)}

      # before
      penalty = jnp.sum(jnp.square(params))

      # after
      penalty = sum(jnp.sum(jnp.square(p)) for p in jax.tree.leaves(params))
      assert penalty == 14.0
  - cause: An optimizer was initialised with a whole Equinox model, whose leaves include functions.
    fix: >-
      Pass only the arrays: `optimizer.init(eqx.filter(model, eqx.is_inexact_array))`.
    sign: The type is a function, such as `custom_jvp`, and the traceback goes through Optax.
    when: {frames: optax, text: [custom_jvp, PjitFunction, <class 'function'>]}
    only: {frames: optax}
    example: |
      import equinox as eqx
      import jax
      import optax

      model = eqx.nn.MLP(2, 1, 2, 1, key=jax.random.key(0))
      optimizer = optax.adam(0.1)

      # before
      state = optimizer.init(model)

      # after
      state = optimizer.init(eqx.filter(model, eqx.is_inexact_array))
      assert state[0].mu.layers[0].bias.tolist() == [0.0, 0.0]
  - cause: >-
      `jax.random.randint` was given its arguments in NumPy's order, so the shape became a bound.
    fix: Write `jax.random.randint(key, shape, minval, maxval)`.
    sign: A bound of `randint` is a tuple.
    when: {text: 'randint requires ndarray or scalar arguments, got <class ''tuple''>'}
    only: {text: randint requires}
    example: |
      import jax

      key = jax.random.key(0)

      # before
      draw = jax.random.randint(key, 0, 3, ())

      # after
      draw = jax.random.randint(key, (), 0, 3)
      assert int(draw) in (0, 1, 2)
  - cause: >-
      `jnp.where` was asked to choose between two whole pytrees, such as states.
    fix: >-
      Choose leaf by leaf: `jax.tree.map(lambda a, b: jnp.where(done, a, b), fresh, state)`.
    sign: A branch of `jnp.where` is a dict or an instance of your own class.
    when:
      text: where requires
      value: type
      holds: [dict, __main__, '*State']
      unless: {value: position, holds: '0'}
    only: {text: where requires}
    example: |
      import jax
      import jax.numpy as jnp

      done, fresh, state = jnp.array(True), {"t": 0}, {"t": 7}

      # before
      state = jnp.where(done, fresh, state)

      # after
      state = jax.tree.map(lambda a, b: jnp.where(done, a, b), fresh, state)
      assert state["t"] == 0
references:
  - https://github.com/jax-ml/jax/issues/5044
  - https://github.com/jax-ml/jax/issues/365
tags: [numpy]
backgroundTag: wrong-argument-type
