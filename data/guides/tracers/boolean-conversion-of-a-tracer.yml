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
symptoms:
  - if statement in jit
  - Python control flow
  - while loop in jit
  - if statement on an array inside jit fails
  - cannot branch on a value under vmap or scan
  - training flag breaks the jitted step
  - assert or NaN check inside jit crashes
documentation: >-
  Python needed `True` or `False` from a tracer, as in an `if`, but a tracer's value is not known
  yet. While `jax.jit`, `jax.vmap` or `jax.lax.scan` traces your function,
  its arguments are tracers: placeholders with a shape and a dtype but no numbers. So Python cannot
  choose which branch to record. The lines after the message name the argument that the condition
  depends on.
triggerScenarios: >-
  An `if`, `while`, `assert`, `and`, `or` or `not` on a traced array. The built-ins `min`, `max` and
  `sorted`, and a chained comparison like `0 < x < 1`, test truth too without looking like it.
commonSituations: >-
  A function that worked until `@jax.jit` was added. A `training=True` flag passed as a non-static
  argument, which `jax.jit` turns into a traced boolean.
solutions:
  - cause: An `if` tests a traced value, which is not known while the function is traced.
    fix: >-
      Select with `jnp.where(condition, a, b)`, or with `jax.lax.cond` for whole states; an `if`
      before `break` needs `jax.lax.while_loop`. `jnp.where` computes both sides, so guard the input
      of a division, root or logarithm too, or the gradient can be NaN. If the message names an
      argument that is a Python setting, put it in `static_argnames` instead.
    sign: The failing line has an `if`.
    when:
      source: [if, elif]
      whose: reader
      unless:
        - text: [argument train, argument training, argument is_train, argument is_training,
            argument deterministic, argument use_running_average, 'kwargs[''train'']',
            'kwargs[''training'']', 'kwargs[''is_training'']', 'kwargs[''deterministic'']',
            argument use_*, argument inference, argument causal, argument is_causal, argument config,
            argument cfg, argument hparams, .inference, for while_cond,
            for jit. This value became a tracer]
        - {frames: optax, text: .count}
        - {source: [isnan(, isfinite(, isinf(, while, assert]}
    only: {source: [if, elif]}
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
  - cause: A flag such as `train`, or another setting, is a non-static argument of the jitted function.
    fix: >-
      Name it in `static_argnames` of the outermost `jax.jit` or `nnx.jit`, as in
      `static_argnames="train"`; with `jax.pmap`, give its position in `static_broadcasted_argnums`.
      Each value compiles once. In a loop body or under `jax.vmap`, read the flag from the enclosing
      scope.
    sign: The message names the flag, or the traceback ends in a dropout or batch norm layer.
    when:
      - text: [argument train, argument training, argument is_train, argument is_training,
          argument deterministic, argument use_running_average, 'kwargs[''train'']',
          'kwargs[''training'']', 'kwargs[''is_training'']', 'kwargs[''deterministic'']',
          argument use_*, argument inference, argument causal, argument is_causal]
        unless: {frames: equinox/nn}
      - frames: [flax/linen/stochastic.py, flax/linen/normalization.py, flax/nnx/nn/stochastic.py,
          flax/nnx/nn/normalization.py, haiku/_src/batch_norm.py]
        text: depends on the value
        whose: library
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
    sign: The message names an `inference` field, or the traceback ends in Equinox's dropout.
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
        - frames: [flax/linen/stochastic.py, flax/linen/normalization.py, flax/nnx/nn/stochastic.py,
            flax/nnx/nn/normalization.py, haiku/_src/batch_norm.py]
        - {source: [max(, min(, while], unless: {source: [if, elif]}}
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
      Write `jnp.maximum(a, b)` or `jnp.minimum(a, b)` for two values, and `jnp.max(x)` or
      `jnp.min(x)` for the entries of one array.
    sign: The failing line has `max(` or `min(` with no `jnp.` before it.
    when:
      source: [max(, min(]
      whose: reader
      unless:
        - {source: [.max(, .min(, if, elif, while, assert]}
        - text: [argument train, argument training, argument is_train, argument is_training,
            argument deterministic, argument use_running_average, 'kwargs[''train'']',
            'kwargs[''training'']', 'kwargs[''is_training'']', 'kwargs[''deterministic'']',
            argument use_*, argument inference, argument causal, argument is_causal, for while_cond]
    only: {source: [max(, min(]}
    example: |
      import jax
      import jax.numpy as jnp

      grad = jnp.array([0.0, 4.0])

      # before
      jax.jit(lambda g: g / max(jnp.linalg.norm(g), 1.0))(grad)

      # after
      clipped = jax.jit(lambda g: g / jnp.maximum(jnp.linalg.norm(g), 1.0))(grad)
      assert clipped.tolist() == [0.0, 1.0]
  - cause: An `if` tests for NaN or infinity inside the traced function.
    fix: >-
      If the test chooses a result, write `jnp.where(jnp.isnan(x), fallback, x)`, before `x` enters
      any arithmetic. If it raises or logs, return the flag and test it in the calling loop. To skip
      bad updates, wrap the optimiser in `optax.apply_if_finite`, which applies them after all beyond
      `max_consecutive_errors` in a row.
    sign: The failing line has an `if` with `isnan`, `isinf` or `isfinite`.
    when:
      source: [isnan(, isfinite(, isinf(]
      caller: [if, elif]
      whose: reader
      unless:
        - {source: [while, assert]}
        - text: [argument train, argument training, argument is_train, argument is_training,
            argument deterministic, argument use_running_average, 'kwargs[''train'']',
            'kwargs[''training'']', 'kwargs[''is_training'']', 'kwargs[''deterministic'']',
            argument use_*, argument inference, argument causal, argument is_causal, argument config,
            argument cfg, argument hparams, .inference, for while_cond,
            for jit. This value became a tracer]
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
    when:
      frames: optax
      text: .count
      whose: reader
      unless: {source: [max(, min(], unless: {source: [if, elif]}}
    only: {paste: optax}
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
      Use `jax.lax.while_loop(condition, body, state)`, with all that the loop changes in `state`.
      Write a joined condition as `(a < b) & (c > d)`, with the parentheses. Reverse-mode `jax.grad`
      cannot go through such a loop: for that, run a fixed number of steps with `jax.lax.scan`.
    sign: The failing line starts with `while`, or the message says `while_cond`.
    when: [{text: for while_cond}, {source: while, whose: reader}]
    only: [{text: for while_cond}, {source: while}, {caller: while_loop}]
    example: |
      from jax import lax

      def halve(state):
          return state[0] + 1, state[1] / 2

      # before
      lax.while_loop(lambda s: s[0] < 10 and s[1] > 1.0, halve, (0, 8.0))

      # after
      steps, error = lax.while_loop(lambda s: (s[0] < 10) & (s[1] > 1.0), halve, (0, 8.0))
      assert (steps, error) == (3, 1.0)
  - cause: Traced conditions are joined with Python's `and`, `or` or `not`, or chained as in `a < x < b`.
    fix: >-
      Write `&`, `|` and `~`, with each comparison in its own parentheses: `(a < x) & (x < b)`. For a
      flag that is stored as a number, use `jnp.logical_and`, `jnp.logical_or` and `jnp.logical_not`.
      If the message names an argument that is a Python setting, make that one static.
    sign: The failing line joins or compares values, and has no `if`.
    when:
      source: [and, or, not, <, '>']
      whose: reader
      unless:
        - text: [argument train, argument training, argument is_train, argument is_training,
            argument deterministic, argument use_running_average, 'kwargs[''train'']',
            'kwargs[''training'']', 'kwargs[''is_training'']', 'kwargs[''deterministic'']',
            argument use_*, argument inference, argument causal, argument is_causal, argument config,
            argument cfg, argument hparams, .inference, for while_cond,
            for jit. This value became a tracer]
        - {frames: optax, text: .count}
        - {source: [if, elif, while, assert]}
        - {source: [max(, min(], unless: {source: [.max(, .min(]}}
    only: {source: [and, or, not, <, '>', ==]}
    example: |
      import jax

      # before
      jax.jit(lambda x: 0 < x < 1)(0.5)

      # after
      inside = jax.jit(lambda x: (0 < x) & (x < 1))
      assert inside(0.5) and not inside(2.0)
  - cause: An `assert` checks the values of an array inside the traced function.
    fix: >-
      Move the assertion to the calling code, where the arrays have values; return the quantity if it
      is computed inside. Assertions on `x.shape` and `x.dtype` can stay. `jax.experimental.checkify`
      checks values within compiled code.
    sign: The failing line is an `assert` of your own.
    when:
      source: assert
      whose: reader
      unless:
        text: [argument train, argument training, argument is_train, argument is_training,
          argument deterministic, argument use_running_average, 'kwargs[''train'']',
          'kwargs[''training'']', 'kwargs[''is_training'']', 'kwargs[''deterministic'']',
          argument use_*, argument inference, argument causal, argument is_causal, argument config,
          argument cfg, argument hparams, .inference, for while_cond,
          for jit. This value became a tracer]
    only: {source: assert}
    example: |
      import jax
      import jax.numpy as jnp

      def root(x):
          assert x >= 0
          return jnp.sqrt(x)

      # before
      jax.jit(root)(4.0)

      # after
      x = 4.0
      assert x >= 0
      assert jax.jit(jnp.sqrt)(x) == 2.0
  - cause: >-
      A size or another constant was computed with `jax.numpy` inside the jitted function, so it is
      traced.
    fix: >-
      Compute it before the jitted call and keep it as a Python value, as in `n = int(ids.max()) + 1`,
      or use NumPy or `math` on constants. The message lists the lines that made it a tracer.
    sign: The message says that the value "became a tracer", and names no argument.
    when:
      text: for jit. This value became a tracer
      unless:
        - {source: while, whose: reader}
        - {source: [max(, min(], whose: reader, unless: {source: [.max(, .min(, if, elif, assert]}}
        - {frames: equinox/nn/_dropout.py}
    only: {unless: {text: depends on the value*}}
    example: |
      import jax
      import jax.numpy as jnp
      import numpy as np

      ids = np.array([0, 2])

      # before
      jax.jit(lambda x: x / 2 if jnp.max(ids) > 1 else x)(4.0)

      # after
      assert jax.jit(lambda x: x / 2 if np.max(ids) > 1 else x)(4.0) == 2.0
  - cause: A library tests one of its settings in Python, and the value that you gave it is traced.
    fix: >-
      Pass a plain Python value for the setting on the last line of the traceback. If it is an
      argument of your jitted function, name it in `static_argnames`; if it is a field of a model,
      declare that field static.
    sign: The failing line is a library's, and the message names one of your arguments.
    when:
      frames: [flax, optax, equinox, numpyro, haiku, diffrax]
      whose: library
      text: depends on the value
      unless:
        - text: [argument train, argument training, argument is_train, argument is_training,
            argument deterministic, argument use_running_average, 'kwargs[''train'']',
            'kwargs[''training'']', 'kwargs[''is_training'']', 'kwargs[''deterministic'']',
            argument use_*, argument inference, argument causal, argument is_causal, argument config,
            argument cfg, argument hparams, .inference, for while_cond,
            for jit. This value became a tracer]
        - frames: [flax/linen/stochastic.py, flax/linen/normalization.py, flax/nnx/nn/stochastic.py,
            flax/nnx/nn/normalization.py, haiku/_src/batch_norm.py, equinox/nn/_dropout.py, chex]
        - {frames: optax/schedules/_inject.py, text: '*hyperparams*'}
    only: {whose: library}
    example: |
      import jax
      import numpyro

      def total(n):
          with numpyro.plate("rows", n) as rows:
              return rows.sum()

      # before
      jax.jit(total)(3)

      # after
      assert jax.jit(total, static_argnames="n")(3) == 3
  - cause: >-
      `optax.inject_hyperparams` moved a number that the optimizer tests in Python into its state, where
      `jax.jit` traces it.
    fix: >-
      List the name from the message in `static_args`, as in `optax.inject_hyperparams(optax.adafactor,
      static_args="min_dim_size_to_factor")`. This applies even if you left it at its default. That
      setting can then no longer be changed through the state.
    sign: >-
      The value comes from `hyperparams` in an optimizer's state.
    when: {frames: optax/schedules/_inject.py, whose: library, text: '*hyperparams*'}
    only: {frames: optax}
    example: |
      import jax
      import jax.numpy as jnp
      import optax

      w = jnp.ones((2, 2))

      # before
      tx = optax.inject_hyperparams(optax.adafactor)(0.5)
      jax.jit(tx.update)(w, tx.init(w), w)

      # after
      tx = optax.inject_hyperparams(optax.adafactor, static_args="min_dim_size_to_factor")(0.5)
      updates, _ = jax.jit(tx.update)(w, tx.init(w), w)
      assert jnp.allclose(updates, -0.5)
preventionTips:
  - Branching on `x.shape`, `x.ndim` or `x.dtype` is always safe, because those are known while tracing.
references:
  - https://github.com/google/flax/issues/4085
  - https://github.com/patrick-kidger/equinox/issues/987
tags: [jit, tracing]
backgroundTag: concrete-value-required
