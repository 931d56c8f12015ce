id: loss-turns-nan-after-many-steps
repo: jax-ml/jax
slug: loss-turns-nan-after-many-steps
writtenBy: model
title: Training goes well for many steps, then the loss turns NaN
symptoms:
  - loss suddenly becomes nan after several epochs
  - nan in the middle of a long run
  - loss decreases and then goes to nan
  - loss spike followed by nan
  - weights become nan late in training
  - training randomly diverges after thousands of iterations
  - run blows up after hours of stable training
  - learned variance or sigma goes negative and then nan
  - one bad batch or outlier ruins the params
  - grad norm explodes just before the nan
  - logits grow until exp overflows
documentation: >-
  A NaN that comes late means that a value has drifted out of its valid range, or that a rare batch has arrived. JAX
  keeps training through it, so the step that you notice in the log can be long after the one that did the damage.
diagnostic:
  text: >-
    Resume from the last good checkpoint with this loop, which stops before the first bad update is applied. Compare
    the last lines: a smooth loss that ends abruptly points to drift, and a jump points to a batch. If the gradient
    fails while the loss is finite, look for a square root or a norm that has reached 0.
  setup: |
    import jax
    import jax.numpy as jnp
    import optax

    params, batches = jnp.array(1.0), [jnp.array([0.01, -0.01])] * 100

    def loss_fn(scale, batch):
        return jnp.mean(jnp.log(scale) + 0.5 * (batch / scale) ** 2)

    def apply_update(params, grads):
        return params - 0.01 * grads
  code: |
    log = []
    for step, batch in enumerate(batches):
        loss, grads = jax.value_and_grad(loss_fn)(params, batch)
        log.append(f"step {step}: loss {loss:.2f}, gradient norm {optax.tree.norm(grads):.1f}")
        if not jnp.isfinite(loss + optax.tree.norm(grads)):
            break
        params = apply_update(params, grads)
    print(*log[-3:], sep="\n")
solutions:
  - cause: >-
      A parameter that must stay positive, such as a standard deviation, is trained directly and steps below 0.
    sign: >-
      The loss falls until the last step, and in `params` a scale or a variance is negative.
    fix: >-
      Train the logarithm of the parameter and take `jnp.exp` of it in the model, or pass a free parameter through
      `jax.nn.softplus`. Convert its initial value and any saved ones. If the model can fit the data exactly, add a
      minimum scale as well.
    example: |
      import jax
      import jax.numpy as jnp

      residuals = jnp.array([0.01, -0.01])

      def fit(to_scale, start):
          def loss(p):
              return jnp.mean(jnp.log(to_scale(p)) + 0.5 * (residuals / to_scale(p)) ** 2)

          p, losses = jax.lax.scan(lambda p, _: (p - 0.01 * jax.grad(loss)(p), loss(p)), start, length=1000)
          return to_scale(p), jnp.flatnonzero(jnp.isnan(losses)).tolist()

      # before
      scale, nan_steps = fit(lambda p: p, 1.0)
      assert not nan_steps and abs(scale - 0.01) < 1e-4, f"the loss is NaN at the steps {nan_steps[:3]}"

      # after
      scale, nan_steps = fit(jnp.exp, 0.0)
      assert not nan_steps and abs(scale - 0.01) < 1e-4, f"the loss is NaN at the steps {nan_steps[:3]}"
  - cause: >-
      The logits grow as the model becomes confident, until `jnp.exp` in a softmax written by hand overflows.
    sign: >-
      The loss is small just before the NaN, and the largest logit is near 88, where `exp` leaves float32.
    fix: >-
      Use `jax.nn.log_softmax`, which subtracts the largest logit first. For `log(1 + exp(x))` use
      `jax.nn.softplus`. Both give the same values as before, apart from rounding.
    example: |
      import jax
      import jax.numpy as jnp

      x = jnp.array([[10.0, 9.9], [9.9, 10.0]])  # the right classes are 0 and 1

      def train(log_probs):
          def loss(w):
              return -jnp.diag(log_probs(w * x)).mean()

          return loss(jax.lax.fori_loop(0, 2000, lambda _, w: w - jax.grad(loss)(w), 0.0))

      # before
      loss = train(lambda z: z - jnp.log(jnp.exp(z).sum(axis=-1, keepdims=True)))
      assert loss < 0.1, f"the loss is {loss}"

      # after
      loss = train(jax.nn.log_softmax)
      assert loss < 0.1, f"the loss is {loss}"
  - cause: >-
      One unusual batch gives a huge gradient, and that update throws the parameters to where the model overflows.
    sign: >-
      The gradient norm jumps by orders of magnitude a step or a few before the NaN.
    fix: >-
      Put `optax.clip_by_global_norm` first in an `optax.chain` with the optimizer, with a limit a little above the
      usual gradient norm. Batches with a large gradient then count for less. Inspect the batch too, since the
      outlier may be a mistake in the data.
    example: |
      import jax
      import jax.numpy as jnp
      import optax

      targets = jnp.full(300, 2.0).at[150].set(1e3)

      def train(optimizer):
          def step(carry, target):
              w, state = carry
              grad = jax.grad(lambda w: (w[0] * w[1] - target) ** 2)(w)  # two linear layers
              update, state = optimizer.update(grad, state)
              return (optax.apply_updates(w, update), state), None

          start = jnp.ones(2)
          return jax.lax.scan(step, (start, optimizer.init(start)), targets)[0][0].prod()

      # before
      prediction = train(optax.sgd(0.05))
      assert abs(prediction - 2.0) < 0.01, f"the prediction is {prediction}"

      # after
      prediction = train(optax.chain(optax.clip_by_global_norm(3.0), optax.sgd(0.05)))
      assert abs(prediction - 2.0) < 0.01, f"the prediction is {prediction}"
  - cause: >-
      A rare record holds NaN or infinity, and the one update made from it ruins the parameters for good.
    sign: >-
      The loss and the gradient are ordinary until the last step, whose batch fails `jnp.isfinite`.
    fix: >-
      Drop the records that fail `np.isfinite` when you load them, or wrap the optimizer in `optax.apply_if_finite`
      to skip such updates. Skipping discards the whole batch and cures no drift, so log `total_notfinite` from its
      state. After more than `max_consecutive_errors` bad steps in a row it applies the update anyway.
    example: |
      import jax
      import jax.numpy as jnp
      import optax

      targets = jnp.full(300, 2.0).at[150].set(jnp.nan)

      def train(optimizer):
          def step(carry, target):
              w, state = carry
              update, state = optimizer.update(jax.grad(lambda w: (w - target) ** 2)(w), state)
              return (optax.apply_updates(w, update), state), None

          start = jnp.zeros(())
          return jax.lax.scan(step, (start, optimizer.init(start)), targets)[0][0]

      # before
      w = train(optax.sgd(0.1))
      assert abs(w - 2.0) < 0.01, f"the weight is {w}"

      # after
      w = train(optax.apply_if_finite(optax.sgd(0.1), max_consecutive_errors=5))
      assert abs(w - 2.0) < 0.01, f"the weight is {w}"
tags: [training, numerics, optimizers]
backgroundTag: nan-or-inf
