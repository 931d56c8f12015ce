id: "5dbd01f47aad"
repo: jax-ml/jax
slug: boolean-conversion-of-a-tracer
writtenBy: model
errorMessage: "Attempted boolean conversion of {tracer}.{origin}"
wordings:
  - "Abstract tracer value encountered where concrete value is expected: {tracer}\nThe problem arose with the `bool` function. {origin}"
  - "Abstract value passed to `bool`, which requires a concrete value."
errorClass: TracerBoolConversionError
common: 1
symptoms: [if statement in jit, Python control flow, while loop in jit]
documentation: >-
  Python needed `True` or `False` from an array whose value is not known yet. While `jax.jit`,
  `jax.vmap` or `jax.lax.scan` traces your function, its arguments are tracers: placeholders with a
  shape and a dtype but no numbers. So Python cannot choose which branch to record. The lines after
  the message name the argument that the condition depends on.
triggerScenarios: >-
  An `if`, `while`, `assert`, `and`, `or` or `not` on a traced array. The built-ins `min`, `max` and
  `sorted`, and a chained comparison like `0 < x < 1`, test truth too without looking like it.
commonSituations: >-
  A function that worked until `@jax.jit` was added. A `training=True` flag passed as an ordinary
  argument, which `jax.jit` turns into a traced boolean.
solutions:
  - cause: An `if` tests a value that is computed from the function's arrays.
    fix: >-
      Select with `jnp.where(condition, a, b)`, and join comparisons with `&`, `|` and `~`. Both
      sides are computed, and a NaN or infinity on the unused side can make the gradient NaN. If the
      `if` guards a division, root or logarithm, guard the input too, as in `jnp.sqrt(jnp.where(x >
      0, x, 1.0))`, or use `jax.lax.cond`. If the argument that the message names is really a
      setting, put it in `static_argnames` instead.
    sign: The failing line compares array values, as in `if x > 0`.
    example: |
      import jax
      import jax.numpy as jnp

      # before
      @jax.jit
      def root(x):
          if x > 0:
              return jnp.sqrt(x)
          return 0.0

      root(4.0)

      # after
      @jax.jit
      def root(x):
          safe = jnp.where(x > 0, x, 1.0)  # without this, the gradient at -1 is NaN
          return jnp.where(x > 0, jnp.sqrt(safe), 0.0)

      assert root(4.0) == 2.0 and jax.grad(root)(-1.0) == 0.0
  - cause: A flag such as `train`, or another setting, is an ordinary argument of the jitted function.
    fix: >-
      Name it in `static_argnames` of the outermost `jax.jit` or `nnx.jit`, as in
      `static_argnames="train"`; with `jax.pmap`, give its position in `static_broadcasted_argnums`.
      Each value compiles once. In a loop body or under `jax.vmap`, read the flag from the enclosing
      scope.
    sign: The message names the flag, or the traceback ends in a dropout or batch norm layer.
    when:
      - text: [argument train, argument training, argument is_train, argument is_training, argument deterministic,
          argument use_running_average, 'kwargs[''train'']', 'kwargs[''training'']', 'kwargs[''is_training'']',
          'kwargs[''deterministic'']']
        unless: {frames: equinox/nn}
      - frames: [flax/linen/stochastic.py, flax/linen/normalization.py, flax/nnx/nn/stochastic.py, flax/nnx/nn/normalization.py,
          haiku/_src/batch_norm.py]
        text: depends on the value
    example: |
      import jax
      import jax.numpy as jnp
      from flax import linen as nn

      class Net(nn.Module):
          @nn.compact
          def __call__(self, x, train):
              return nn.Dropout(0.5, deterministic=not train)(x)

      def predict(x, train):
          return Net().apply({}, x, train, rngs={"dropout": jax.random.key(0)})

      # before
      jax.jit(predict)(jnp.ones(2), train=False)

      # after
      y = jax.jit(predict, static_argnames="train")(jnp.ones(2), train=False)
      assert y.tolist() == [1.0, 1.0]
  - cause: An Equinox model went through `jax.jit` or a loop's carry, which traces its boolean fields too.
    fix: >-
      Use `eqx.filter_jit` in place of `jax.jit`. For `jax.lax.scan`, split the model with
      `eqx.partition(model, eqx.is_array)`, carry the arrays only, and call `eqx.combine` in the body.
    sign: The message names a field of the model, such as `model.dropout.inference`.
    when: [{text: .inference}, {frames: equinox/nn/_dropout.py}]
    example: |
      import equinox as eqx
      import jax
      import jax.numpy as jnp

      model = eqx.nn.inference_mode(eqx.nn.Dropout(0.5))

      def predict(model, x):
          return model(x)

      # before
      jax.jit(predict)(model, jnp.ones(2))

      # after
      assert eqx.filter_jit(predict)(model, jnp.ones(2)).tolist() == [1.0, 1.0]
  - cause: A configuration was passed to the jitted function, so each of its entries is traced.
    fix: >-
      Bind it before compiling: `jax.jit(functools.partial(step, config=config))`. Later edits of the
      configuration are not noticed, so build the function again after one.
    sign: The message names an entry such as `config['use_bias']`.
    when:
      text: [argument config, argument cfg, argument hparams]
      unless:
      - frames: [flax/linen/stochastic.py, flax/linen/normalization.py, flax/nnx/nn]
      - source: [max(, min(]
    example: |
      from functools import partial

      import jax
      import jax.numpy as jnp

      config = {"center": True}

      def preprocess(x, config):
          return x - x.mean() if config["center"] else x

      # before
      jax.jit(preprocess)(jnp.array([1.0, 3.0]), config)

      # after
      fast = jax.jit(partial(preprocess, config=config))
      assert fast(jnp.array([1.0, 3.0])).tolist() == [-1.0, 1.0]
  - cause: Python's own `max` or `min` compares traced values.
    fix: >-
      Write `jnp.maximum(a, b)` or `jnp.minimum(a, b)` for two values, and `jnp.max(x)` or `jnp.min(x)`
      for the entries of one array.
    sign: The failing line has `max(` or `min(` with no `jnp.` before it.
    when:
      source: [max(, min(]
      unless:
      - source: [.max(, .min(]
      - frames: [flax/linen/stochastic.py, flax/nnx/nn, equinox/nn/_dropout.py]
    example: |
      import jax
      import jax.numpy as jnp

      grad = jnp.array([0.0, 4.0])

      # before
      jax.jit(lambda g: g / max(jnp.linalg.norm(g), 1.0))(grad)

      # after
      clipped = jax.jit(lambda g: g / jnp.maximum(jnp.linalg.norm(g), 1.0))(grad)
      assert clipped.tolist() == [0.0, 1.0]
  - cause: A check for NaN or infinity sits inside the compiled step.
    fix: >-
      Return the flag and test it in the calling loop. To skip bad updates without leaving the step,
      wrap the optimiser in `optax.apply_if_finite`. It applies them after all once there are more
      than `max_consecutive_errors` in a row.
    sign: The failing line is like `if jnp.isnan(loss)`.
    when:
      source: [if jnp.isnan, if jnp.any(jnp.isnan, if not jnp.isfinite, if not jnp.all(jnp.isfinite, if
          jnp.isinf]
    example: |
      import jax
      import jax.numpy as jnp

      # before
      @jax.jit
      def step(x):
          loss = jnp.log(x)
          if jnp.isnan(loss):
              raise FloatingPointError("diverged")
          return loss

      step(-1.0)

      # after
      @jax.jit
      def step(x):
          loss = jnp.log(x)
          return loss, jnp.isnan(loss)

      assert step(-1.0)[1] and not step(1.0)[1]
  - cause: A learning rate schedule branches on the step count, which Optax keeps as an array.
    fix: >-
      Write the schedule with `jnp.where(step < warmup, a, b)`, or assemble it with
      `optax.join_schedules`.
    sign: The traceback goes through Optax, and the message names a `count`.
    when: {frames: optax, text: .count, unless: {source: [max(, min(]}}
    example: |
      import jax
      import jax.numpy as jnp
      import optax

      grads = jnp.array([1.0])

      # before
      optimizer = optax.sgd(lambda step: 0.5 if step < 100 else 0.25)
      jax.jit(optimizer.update)(grads, optimizer.init(grads))

      # after
      optimizer = optax.sgd(lambda step: jnp.where(step < 100, 0.5, 0.25))
      updates, _ = jax.jit(optimizer.update)(grads, optimizer.init(grads))
      assert updates.tolist() == [-0.5]
  - cause: A loop's condition depends on the data, and is written with Python's `while`, `and` or `or`.
    fix: >-
      Use `jax.lax.while_loop(condition, body, state)`, and write the condition as `(a < b) & (c > d)`,
      with the parentheses. Reverse-mode `jax.grad` cannot go through such a loop.
    sign: The failing line starts with `while`, or the message says `while_cond`.
    when: [{text: for while_cond}, {source: [while jnp., while not, while abs]}]
    example: |
      from jax import lax

      def halve(state):
          return state[0] + 1, state[1] / 2

      # before
      lax.while_loop(lambda s: s[0] < 10 and s[1] > 1.0, halve, (0, 8.0))

      # after
      steps, error = lax.while_loop(lambda s: (s[0] < 10) & (s[1] > 1.0), halve, (0, 8.0))
      assert (steps, error) == (3, 1.0)
preventionTips:
  - Branching on `x.shape`, `x.ndim` or `x.dtype` is always safe, because those are known while tracing.
references:
  - https://github.com/google/flax/issues/4085
  - https://github.com/patrick-kidger/equinox/issues/987
tags: [jit, tracing]
backgroundTag: concrete-value-required
