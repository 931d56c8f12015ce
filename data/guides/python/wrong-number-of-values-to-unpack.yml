id: wrong-number-of-values-to-unpack
repo: jax-ml/jax
slug: wrong-number-of-values-to-unpack
writtenBy: model
errorMessage: "not enough values to unpack (expected {expected}, got {got})"
wordings:
  - "too many values to unpack (expected {expected})"
errorClass: ValueError
needsEvidence: true
documentation: >-
  The left side of an assignment has another number of names than the right side has items. An array unpacks
  along its first axis and a dict into its keys, so a call that returns one of those can fail this way too.
solutions:
  - cause: >-
      `jax.random.split` makes another number of keys than there are names for them.
    fix: >-
      Pass the number of names as the count: `k1, k2, k3 = jax.random.split(key, 3)`. Without a count it
      makes two keys.
    sign: >-
      The failing line unpacks the result of `split`.
    when: {source: ['random.split(', 'jr.split(', 'jrandom.split('], unless: {source: [for, vmap]}}
    example: |
      import jax

      key = jax.random.key(0)

      # before
      k1, k2, k3 = jax.random.split(key)

      # after
      k1, k2, k3 = jax.random.split(key, 3)
      assert k1 != k2 and k2 != k3
  - cause: >-
      The nested result of `value_and_grad` is unpacked flat.
    fix: >-
      Write `(loss, aux), grads = ...` when `has_aux=True`. With several `argnums` it is `loss, (dw, db) =
      ...`. The result is always one pair: the value, then the gradients.
    sign: >-
      A gradient function returned two items for more names.
    when:
      - {text: got 2, source: '*value_and_grad(', unless: {text: expected 2}}
      - {text: got 2, source: '*grad_fn(', paste: [jax, jnp, lax, nnx, flax, optax, haiku, numpyro,
         eqx, equinox, value_and_grad, opt_state, apply_fn], unless: {text: expected 2}}
      - {text: got 2, source: '*grad_fn(', variables: [': float32[', '{float32[', ': int32['],
         unless: {text: expected 2}}
    example: |
      import jax

      def loss_fn(w):
          return w**2, 10 * w

      # before
      loss, aux, grads = jax.value_and_grad(loss_fn, has_aux=True)(3.0)

      # after
      (loss, aux), grads = jax.value_and_grad(loss_fn, has_aux=True)(3.0)
      assert (loss, aux, grads) == (9.0, 30.0, 6.0)
  - cause: >-
      A gradient function returns only the gradient, and the line expects a pair.
    fix: >-
      Use `jax.value_and_grad` in place of `jax.grad` to get the loss too; NNX and Equinox have their own.
      For the gradients of two arguments, pass `argnums=(0, 1)`. If the function is one that you wrote,
      match the names to its `return`.
    sign: >-
      The failing line unpacks what a gradient function returned.
    when:
      - {text: expected 2, source: ['jax.grad(', 'nnx.grad(', 'filter_grad('],
         unless: [{source: ['*value_and_grad', has_aux, argnums]}, {caller: ['= res', '= residuals',
         '= residual', '= saved']}]}
      - {text: expected 2, source: ['loss, grads =', 'loss, grad =', 'value, grads =',
         'value, grad ='], caller: ['(params', jax, nnx], unless: [{source: ['*value_and_grad',
         has_aux, argnums]}, {caller: ['= res', '= residuals', '= residual', '= saved']}]}
    example: |
      import jax
      import jax.numpy as jnp

      def loss_fn(params):
          return (params["w"] ** 2).sum()

      params = {"w": jnp.array([1.0, 2.0])}

      # before
      loss, grads = jax.grad(loss_fn)(params)

      # after
      loss, grads = jax.value_and_grad(loss_fn)(params)
      assert loss == 5.0 and grads["w"].tolist() == [2.0, 4.0]
  - cause: >-
      `nnx.split` returns the graph and one state for each filter, or one state without filters.
    fix: >-
      Give one filter for each state that you unpack: `graphdef, params, rest = nnx.split(model, nnx.Param,
      ...)`. Without filters, write `graphdef, state = nnx.split(model)`.
    sign: >-
      The failing line unpacks `nnx.split`.
    when: {source: 'nnx.split('}
    example: |
      from flax import nnx

      model = nnx.BatchNorm(1, rngs=nnx.Rngs(0))

      # before
      graphdef, params, rest = nnx.split(model)

      # after
      graphdef, params, rest = nnx.split(model, nnx.Param, ...)
      assert sorted(params) == ["bias", "scale"]
  - cause: >-
      Code for Flax 0.7.0 or earlier expects `variables.pop` to return a pair.
    fix: >-
      Write `state, params = flax.core.pop(variables, "params")`. Since Flax 0.7.1, `init` returns a plain
      dict, whose `pop` returns only the value.
    sign: >-
      The failing line unpacks `.pop("params")`.
    when:
      - {source: ["variables.pop('params')", 'variables.pop("params")']}
      - {source: [".pop('params')", '.pop("params")'], paste: [flax, jax, '.init(']}
    example: |
      import flax

      variables = {"params": {"a": 1.0, "b": 2.0, "c": 3.0}}

      # before
      state, params = variables.pop("params")

      # after
      state, params = flax.core.pop(variables, "params")
      assert state == {} and params["c"] == 3.0
  - cause: >-
      `apply` returns only the model's output here, and the line expects more.
    fix: >-
      To get new batch statistics from Linen too, pass `mutable=["batch_stats"]`. Haiku returns `(output,
      state)` only after `hk.transform_with_state`. Otherwise use as many names as the model returns values.
    sign: >-
      The failing line unpacks `apply`, and has no `mutable`.
    when: {source: ['.apply(params', '.apply(variables', '.apply(state.params', '.apply({"params"',
      ".apply({'params'", 'apply_fn('], whose: reader, unless: {source: [mutable, '...<*', '*grad(',
      'lax.scan(']}}
    example: |
      import jax
      import jax.numpy as jnp
      from flax import linen as nn

      model, x = nn.BatchNorm(use_running_average=True), jnp.ones((3, 1))
      variables = model.init(jax.random.key(0), x)

      # before
      y, updates = model.apply(variables, x)

      # after
      y, updates = model.apply(variables, x, mutable=["batch_stats"])
      assert updates["batch_stats"]["var"].tolist() == [1.0]
  - cause: >-
      With `mutable`, `apply` returns one pair: all of the model's output, then the collections.
    fix: >-
      Nest the model's own values: `(mean, logvar), updates = model.apply(..., mutable=...)`.
    sign: >-
      The failing line has `mutable=`, and got two items for more names.
    when: {text: got 2, source: 'mutable=*', caller: ['.apply(', 'apply_fn(']}
    example: |
      from flax import linen as nn

      class Net(nn.Module):
          def __call__(self, x):
              return x, 2 * x

      # before
      a, b, updates = Net().apply({}, 1.0, mutable=["batch_stats"])

      # after
      (a, b), updates = Net().apply({}, 1.0, mutable=["batch_stats"])
      assert (a, b) == (1.0, 2.0)
  - cause: >-
      `init` returns a single dict here, and the line expects a pair.
    fix: >-
      In Linen, write `variables = model.init(key, x)`, then read `variables["params"]` and
      `variables["batch_stats"]`. Haiku returns `(params, state)` only after `hk.transform_with_state`.
    sign: >-
      The failing line unpacks a model's `init`.
    when: {source: ['.init(key', '.init(rng', '.init(jax.random', '.init(init_key', '.init(init_rng'],
      whose: reader, unless: {source: [".pop('params')", '.pop("params")', 'random.split(',
      'jr.split(', 'jrandom.split(']}}
    example: |
      import jax
      import jax.numpy as jnp
      from flax import linen as nn

      model, x = nn.Dense(1, kernel_init=nn.initializers.ones), jnp.ones((1, 3))
      key = jax.random.key(0)

      # before
      params, state = model.init(key, x)

      # after
      params = model.init(key, x)["params"]
      assert params["bias"].tolist() == [0.0]
  - cause: >-
      The result of `lax.scan` is unpacked in another structure than it has.
    fix: >-
      Unpack it as `carry, ys`, and nest each part as the body returns it: `(params, opt_state), losses =
      lax.scan(...)`.
    sign: >-
      The failing line unpacks `lax.scan`.
    when: {source: 'lax.scan(', whose: reader, unless: {source: [lambda, '*grad(']}}
    example: |
      import jax.numpy as jnp
      from jax import lax

      def step(carry, x):
          return (carry[0] + x, carry[1] + 1), x

      # before
      total, count, ys = lax.scan(step, (0.0, 0), jnp.ones(3))

      # after
      (total, count), ys = lax.scan(step, (0.0, 0), jnp.ones(3))
      assert (total, count) == (3.0, 3)
  - cause: >-
      A loop's body unpacks its carry into another number of items than the initial value has.
    fix: >-
      Give the initial carry the items that the body unpacks, in that order. Check the body's parameters
      too: `scan` passes `(carry, x)`, and `fori_loop` passes `(i, carry)`.
    sign: >-
      The failing line unpacks the carry of a JAX loop.
    when: {source: ['= carry', '= state', '= val', '= loop_state'], caller: ['lax.scan(', 'fori_loop(',
      'while_loop('], whose: reader, unless: [{source: ['= state.*', '= carry.*']}, {paste: tf}]}
    example: |
      import jax.numpy as jnp
      from jax import lax

      def step(carry, x):
          total, count = carry
          return (total + x, count + 1), None

      # before
      carry, _ = lax.scan(step, (0.0,), jnp.ones(3))

      # after
      carry, _ = lax.scan(step, (0.0, 0), jnp.ones(3))
      assert carry == (3.0, 3)
  - cause: >-
      A backward rule unpacks something other than the residuals that the forward rule saved.
    fix: >-
      Define it as `bwd(residuals, g)`, residuals first and the cotangent second; `nondiff_argnums` come
      before both. If that is the order already, unpack exactly the items that `fwd` returns as its second
      value.
    sign: >-
      The failing line unpacks residuals while a gradient is taken.
    when: {caller: ['= res', '= residuals', '= residual', '= saved'], paste: [jax.grad, '*value_and_grad',
      jax.vjp, jacrev, check_grads, filter_grad], unless: {caller: ['= res.*', '= res(', '= res[',
      '= residual(', '= residuals(']}}
    example: |
      import jax
      import jax.numpy as jnp

      f = jax.custom_vjp(lambda a, b: (a * b))
      x = jnp.ones(3)

      def fwd(a, b):
          return a * b, (a, b)

      # before
      def bwd(g, res):
          a, b = res
          return g * b, g * a
      f.defvjp(fwd, bwd)
      jax.grad(lambda a: f(a, x).sum())(x)

      # after
      def bwd(res, g):
          a, b = res
          return g * b, g * a
      f.defvjp(fwd, bwd)
      assert jax.grad(lambda a: f(a, x).sum())(x).tolist() == [1.0] * 3
  - cause: >-
      `cho_solve` or `lu_solve` got a matrix in place of the pair that the factorization returns.
    fix: >-
      Pass the whole result of `cho_factor` or `lu_factor`. For `L = jnp.linalg.cholesky(a)`, which is lower
      triangular, write `cho_solve((L, True), b)`.
    sign: >-
      The traceback ends in `cho_solve` or `lu_solve`.
    when: {function: [cho_solve, lu_solve], frames: jax/_src/scipy/linalg.py}
    example: |
      import jax
      import jax.numpy as jnp

      L, b = 2 * jnp.eye(3), jnp.ones(3)

      # before
      x = jax.scipy.linalg.cho_solve(L, b)

      # after
      x = jax.scipy.linalg.cho_solve((L, True), b)
      assert x.tolist() == [0.25] * 3
  - cause: >-
      The array has fewer axes than the line unpacks from its shape.
    fix: >-
      Pass an array with all those axes: add a batch axis to one example with `x[None]`, or a channel axis
      with `x[..., None]`. Under `vmap` or `scan` the mapped axis is gone, so unpack one size fewer there,
      or drop the `vmap`.
    sign: >-
      The failing line unpacks `.shape` into too many names.
    when:
      - {text: not enough, source: '.shape', whose: reader, paste: [jax, jnp, lax, nnx, flax, optax,
         haiku, numpyro, eqx, equinox, value_and_grad, opt_state, apply_fn], unless: {source: ['(',
         '.shape[']}}
      - {text: not enough, source: '.shape', whose: reader, variables: [': float32[', '{float32[',
         ': int32['], unless: {source: ['(', '.shape[']}}
    example: |
      import jax.numpy as jnp

      def width(x):
          batch, features = x.shape
          return features

      # before
      width(jnp.ones(3))

      # after
      assert width(jnp.ones(3)[None]) == 3
  - cause: >-
      The array has more axes than the line unpacks from its shape.
    fix: >-
      If the function is written for one example, map it over the batch with `jax.vmap`. Otherwise name
      every axis, or take the last ones with `*_, h, w = x.shape`.
    sign: >-
      The failing line unpacks `.shape` into too few names.
    when:
      - {text: too many, source: '.shape', whose: reader, paste: [jax, jnp, lax, nnx, flax, optax,
         haiku, numpyro, eqx, equinox, value_and_grad, opt_state, apply_fn], unless: {source: ['(',
         '.shape[']}}
      - {text: too many, source: '.shape', whose: reader, variables: [': float32[', '{float32[',
         ': int32['], unless: {source: ['(', '.shape[']}}
    example: |
      import jax
      import jax.numpy as jnp

      def mean(image):
          h, w = image.shape
          return image.sum() / (h * w)

      # before
      mean(jnp.ones((2, 3, 3)))

      # after
      assert jax.vmap(mean)(jnp.ones((2, 3, 3))).tolist() == [1.0, 1.0]
  - cause: >-
      An LSTM cell got one array as its carry, or got the input first.
    fix: >-
      Call `carry, y = cell(carry, x)`, where the carry is the pair `(c, h)`. `cell.initialize_carry` makes
      the first one.
    sign: >-
      The traceback ends in one of Flax's recurrent cells.
    when: {frames: [flax/linen/recurrent.py, flax/nnx/nn/recurrent.py], source: 'c, h = carry',
      whose: library}
    example: |
      import jax
      import jax.numpy as jnp
      from flax import linen as nn

      cell, x, h = nn.LSTMCell(2), jnp.zeros((3, 1)), jnp.zeros((3, 2))
      key = jax.random.key(0)

      # before
      cell.init(key, h, x)

      # after
      (_, y), _ = cell.init_with_output(key, (h, h), x)
      assert y.sum() == 0
tags: [pytrees]
backgroundTag: length-mismatch
