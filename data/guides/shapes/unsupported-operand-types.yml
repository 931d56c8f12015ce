id: "ffce046a6ab4"
repo: jax-ml/jax
slug: unsupported-operand-types
writtenBy: model
errorMessage: "unsupported operand type(s) for *: {left} and {right}"
wordings:
  - "unsupported operand type(s) for {op}: '{module}ArrayImpl' and {right}"
  - "unsupported operand type(s) for {op}: {left} and '{module}ArrayImpl'"
  - "unsupported operand type(s) for {op}: '{kind}Tracer' and {right}"
  - "unsupported operand type(s) for {op}: {left} and '{kind}Tracer'"
  - "unsupported operand type(s) for {op}: '{module}DeviceArray' and {right}"
  - "unsupported operand type(s) for {op}: {left} and '{module}DeviceArray'"
  - "unsupported operand type(s) for +: {__name__} and {__name__}"
  - "unsupported operand type(s) for ==: {__name__} and {__name__}"
  - "unsupported operand type(s) for {opchar}: {__name__} and {__name__}"
errorClass: TypeError
documentation: >-
  An operator has a JAX array on one side and something that is neither an array nor a number on the
  other. `ArrayImpl`, `DeviceArray` and names ending in `Tracer` are all the JAX array, so the other
  type in the message is the one to fix.
triggerScenarios: >-
  A list or tuple of numbers, which NumPy would have converted. A dict or list of parameters treated
  as one array. `None` from an unset option. A tuple made by a stray comma, or by a function that
  returns two values.
solutions:
  - cause: >-
      The other operand is an object that holds or makes an array, such as a function, a method or a
      state.
    fix: >-
      Call it, as in `x.mean()`, or take the array out of it. For a whole model or other pytree, do
      the arithmetic inside `jax.tree.map`.
    sign: One type is a function or a method.
    when:
      text: ['''function''', '''method''', PjitFunction]
      unless: {text: [NoneType, '''dict''', '''list''', '''tuple''']}
    example: |
      import jax.numpy as jnp

      x = jnp.array([1.0, 3.0])

      # before
      centred = x - x.mean

      # after
      centred = x - x.mean()
      assert centred.tolist() == [-1.0, 1.0]
  - cause: The other operand is a Python list.
    fix: >-
      Wrap a list of numbers in `jnp.array`, and update a list of layers inside `jax.tree.map`. But
      if the list came from `jax.grad` and you meant the derivative with respect to an input, set
      `argnums`: by default it differentiates the first argument, often the parameters.
    sign: One type is `list`.
    when: {text: '''list'''}
    only: {text: list}
    example: |
      import jax.numpy as jnp

      pixel = jnp.array([2.0, 4.0, 8.0])

      # before
      scaled = pixel * [0.5, 0.25, 0.125]

      # after
      scaled = pixel * jnp.array([0.5, 0.25, 0.125])
      assert scaled.tolist() == [1.0, 1.0, 1.0]
  - cause: A dict of parameters or gradients is treated as one array.
    fix: >-
      Work leaf by leaf: `jax.tree.map(lambda p, g: p - rate * g, params, grads)`. But if it came
      from `jax.grad` and you meant the derivative with respect to an input, set `argnums`. If the
      error is inside Optax, check that you passed the gradients: the order is `loss, grads =
      jax.value_and_grad(f)(params)`.
    sign: One type is `dict`, `FrozenDict` or `State`.
    when: {text: ['''dict''', '''FrozenDict''', '''State''']}
    only: {text: ['*dict', State]}
    example: |
      import jax
      import jax.numpy as jnp

      params, grads = {"w": jnp.array([1.0, 2.0])}, {"w": jnp.array([2.0, 2.0])}
      rate = jnp.float32(0.5)

      # before
      params = params - rate * grads

      # after
      params = jax.tree.map(lambda p, g: p - rate * g, params, grads)
      assert params["w"].tolist() == [0.0, 1.0]
  - cause: One operand is `None`.
    fix: >-
      Look for a function without `return`, or guard an optional value such as a bias or mask with
      `if bias is not None`.
    sign: One type is `NoneType`.
    when:
      text: NoneType
      unless: [{function: apply_updates}, {text: [custom_jvp, PjitFunction, '''function''']}]
    only: {text: NoneType}
    example: |
      import jax.numpy as jnp

      x, bias = jnp.array([1.0, 2.0]), None

      # before
      y = x + bias

      # after
      y = x if bias is None else x + bias
      assert y.tolist() == [1.0, 2.0]
  - cause: >-
      One operand is a tuple: a result that was not unpacked, or a value with a stray comma after
      it.
    fix: >-
      Unpack the result, as in `loss, grad = jax.value_and_grad(f)(w)` or `updates, state =
      optimizer.update(...)`, or remove the comma. Use `jnp.array` only on a tuple of plain numbers.
      If it came from `jax.grad` and is nested like your parameters, set `argnums` to the argument
      that you meant.
    sign: One type is `tuple`.
    when: {text: '''tuple'''}
    only: {text: tuple}
    example: |
      import jax
      import jax.numpy as jnp

      w = jnp.array(3.0)

      # before
      grad = jax.value_and_grad(jnp.square)(w)
      w = w - grad

      # after
      loss, grad = jax.value_and_grad(jnp.square)(w)
      assert w - grad == -3.0
  - cause: "`jax.grad` differentiated with respect to the parameters, where you meant an input."
    fix: >-
      Give the input's position, as in `jax.grad(f, argnums=1)(params, x)`. Mapping the arithmetic
      over the result with `jax.tree.map` also runs, but on the wrong derivative.
    sign: The other operand came from `jax.grad`, and has the type of your parameters.
    example: |
      import collections

      import jax
      import jax.numpy as jnp

      def height(params, t):
          return params.speed * t**2

      params = collections.namedtuple("Params", "speed")(3.0)
      t = jnp.array(2.0)

      # before
      residual = jax.grad(height)(params, t) - t

      # after
      residual = jax.grad(height, argnums=1)(params, t) - t
      assert residual == 10.0
  - cause: >-
      An Equinox model was updated with `optax.apply_updates`, which also adds to its activation
      functions.
    fix: Use `eqx.apply_updates(model, updates)`, which skips the leaves whose update is `None`.
    sign: The types are a function, such as `custom_jvp`, and `NoneType`.
    when:
      text:
        ['''custom_jvp'' and ''NoneType''', PjitFunction' and 'NoneType',
         '''function'' and ''NoneType''']
    only: {text: NoneType}
    example: |
      import equinox as eqx
      import jax
      import jax.numpy as jnp
      import optax

      model = eqx.nn.MLP(2, 1, 2, 1, key=jax.random.key(0))
      updates = jax.tree.map(jnp.ones_like, eqx.filter(model, eqx.is_array))

      # before
      new = optax.apply_updates(model, updates)

      # after
      new = eqx.apply_updates(model, updates)
      assert jnp.allclose(new.layers[0].bias, model.layers[0].bias + 1)
  - cause: A NumPyro distribution is used as a number, without being sampled.
    fix: Draw from it first, as in `w = numpyro.sample("w", dist.Normal(0, 1))`.
    sign: One type is a distribution.
    when:
      text:
        ['''Normal''', '''Independent''', '''ExpandedDistribution''', '''HalfNormal''',
         '''LogNormal''', '''Exponential''', '''Uniform''', '''Gamma''', '''Beta''',
         '''HalfCauchy''', '''MultivariateNormal''', '''StudentT''', '''Laplace''']
    only: {paste: [numpyro, dist, Normal, Independent]}
    example: |
      import jax
      import jax.numpy as jnp
      import numpyro
      import numpyro.distributions as dist

      x, prior = jnp.ones(2), dist.Normal(3.0, 1e-6)

      # before
      mean = x * prior

      # after
      mean = x * numpyro.sample("w", prior, rng_key=jax.random.key(0))
      assert jnp.allclose(mean, 3.0)
tags: [numpy]
backgroundTag: wrong-argument-type
