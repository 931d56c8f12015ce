id: gradient-explodes-over-a-long-rollout
repo: jax-ml/jax
slug: gradient-explodes-over-a-long-rollout
writtenBy: model
title: The gradient explodes over a long rollout
symptoms:
  - exploding gradients through lax.scan
  - RNN gradient norm is huge or inf
  - backpropagation through time blows up
  - differentiable simulation gives enormous gradients in Brax
  - gradient grows with the number of time steps
  - short trajectories train but long ones diverge
  - grads of 1e20 in a chaotic system
  - BPTT is unstable on long sequences
  - physics or MJX policy gradient blows up with the horizon
  - stiff spring makes the derivatives overflow
  - sensitivity to the initial state grows exponentially
documentation: >-
  The gradient of a rollout multiplies one Jacobian for each step, so it grows exponentially if the steps amplify
  small changes. The states can stay bounded all the while. The huge number is then usually the true derivative, and
  float64 does not make it useful.
diagnostic:
  text: >-
    Run this with your step function and initial state. If the state grows along with the sensitivity, the
    integration or the system is unstable. If the state stays bounded while the sensitivity soars, the dynamics are
    chaotic.
  setup: |
    import jax
    import jax.numpy as jnp

    state = jnp.array([0.3])

    def step(x):
        return 3.9 * x * (1 - x)
  code: |
    for length in (10, 20, 40):
        def rollout(x):
            return jax.lax.scan(lambda x, _: (step(x), None), x, length=length)[0]

        final, change = jax.jvp(rollout, (state,), (jnp.ones_like(state),))
        print(f"{length} steps: state {jnp.abs(final).max():.0e}, sensitivity {jnp.abs(change).max():.0e}")
solutions:
  - cause: >-
      The system is chaotic, so a tiny change in a parameter gives a wholly different trajectory later on.
    sign: >-
      The state stays bounded, and the sensitivity grows exponentially with the length.
    fix: >-
      Fit short segments that each start from an observed state, using `jax.vmap` over the segments. Without
      observations, cut the rollout every few steps with `jax.lax.stop_gradient` on the carry. Both ignore effects
      that outlast a segment; clipping alone bounds the size but leaves the direction unreliable.
    example: |
      import jax
      import jax.numpy as jnp

      def rollout(r, x, length):
          return jax.lax.scan(lambda x, _: (r * x * (1 - x), x), x, length=length)[1]

      observed = rollout(3.9, 0.3, 100)

      def gradient(length):
          segments = observed.reshape(-1, length)

          def loss(r):
              predicted = jax.vmap(lambda x: rollout(r, x, length))(segments[:, 0])
              return jnp.mean((predicted - segments) ** 2)

          return jax.grad(loss)(3.85)  # below the true 3.9, so the slope should be negative

      # before
      grad = gradient(length=100)
      assert -1 < grad < 0, f"the gradient is {grad:.1e}"

      # after
      grad = gradient(length=4)
      assert -1 < grad < 0, f"the gradient is {grad:.1e}"
  - cause: >-
      The recurrent weights are too large, so every step of an RNN amplifies the gradient.
    sign: >-
      The hidden state is bounded by `tanh`, and the largest singular value of the recurrent matrix is well above 1.
    fix: >-
      Initialize that matrix with `jax.nn.initializers.orthogonal()`, whose singular values are all 1. Training can
      enlarge them again, so also use `optax.clip_by_global_norm`. With `tanh` the gradient may now fade over long
      spans, which a GRU or an LSTM resists better.
    example: |
      import jax
      import jax.numpy as jnp

      key = jax.random.key(0)
      start = jnp.full(64, 0.01)

      def sensitivity(w):
          def last(h):
              return jax.lax.scan(lambda h, _: (jnp.tanh(w @ h), None), h, length=50)[0][0]

          return jnp.linalg.norm(jax.grad(last)(start))

      # before
      norm = sensitivity(jax.random.normal(key, (64, 64)))
      assert 0.5 < norm <= 1.0, f"the gradient norm is {norm:.1e}"

      # after
      norm = sensitivity(jax.nn.initializers.orthogonal()(key, (64, 64)))
      assert 0.5 < norm <= 1.0, f"the gradient norm is {norm:.1e}"
  - cause: >-
      The time step is too long for an explicit integrator, so a stiff spring or a fast decay grows where it should
      shrink.
    sign: >-
      The state grows too, and halving the time step changes the result greatly.
    fix: >-
      Shorten `dt` and take more steps, until the gradient stops changing. That costs time and memory in proportion.
      For very stiff equations use an implicit solver, such as `diffrax.Kvaerno5`.
    example: |
      import jax
      import jax.numpy as jnp

      rates = jnp.array([1.0, 50.0])

      def gradient(dt):
          def total(y):
              return jax.lax.scan(lambda y, _: (y - dt * rates * y, None), y, length=round(2 / dt))[0].sum()

          return jax.grad(total)(jnp.ones(2))

      # before
      grad = gradient(dt=0.1)
      assert jnp.allclose(grad, jnp.exp(-2 * rates), atol=1e-3), f"the gradient is {grad}"

      # after
      grad = gradient(dt=0.005)
      assert jnp.allclose(grad, jnp.exp(-2 * rates), atol=1e-3), f"the gradient is {grad}"
references:
  - https://github.com/google/brax/issues/186
tags: [autodiff, control-flow, training]
backgroundTag: wrong-gradient
