id: relu-units-die
repo: jax-ml/jax
slug: relu-units-die
writtenBy: model
title: ReLU units die and output zero for every input
symptoms:
  - dying or dead ReLU
  - share of inactive neurons grows during training
  - hidden activations are all zeros
  - dormant units in a deep RL agent
  - network goes constant after a loss spike
  - whole columns of a weight matrix get no gradient
  - feature maps or channels are blank
  - neurons switch off and stay off
  - model loses capacity with a high learning rate
  - sparse autoencoder has dead features
documentation: >-
  A ReLU whose input is negative for every example outputs 0 and passes back a gradient of 0, so the loss no longer
  moves its weights. About half of the values in a healthy layer are 0 too, but for different examples.
diagnostic:
  text: >-
    Run this on one layer's values just before the ReLU, for a large batch, at the start and again later in
    training. A unit that is never positive is dead. Whether they are dead from the start tells the causes apart.
  setup: |
    import jax
    import jax.numpy as jnp

    z = jax.random.normal(jax.random.key(0), (256, 4)) + jnp.array([0.0, -9.0, -9.0, 0.0])
  code: |
    rows = z.reshape(-1, z.shape[-1])
    dead = (rows <= 0).all(axis=0)
    print("dead units:", dead.sum(), "of", dead.size)
    print(f"values that are off in the other units: {jnp.mean(rows[:, ~dead] <= 0):.0%}")
solutions:
  - cause: >-
      The learning rate is too high, and one long step pushes units below 0 for all the data.
    sign: >-
      Few units are dead at the start, and their number jumps in training.
    fix: >-
      Lower `learning_rate`, or add a warmup and `optax.clip_by_global_norm`. That prevents new deaths and revives
      nothing, so restart from a checkpoint from before the jump.
    example: |
      import jax
      import jax.numpy as jnp

      x = jnp.linspace(1.0, 2.0, 8)

      def fit(learning_rate):
          grad = jax.grad(lambda w: jnp.mean((jax.nn.relu(w * x) - x) ** 2))
          return jax.lax.fori_loop(0, 200, lambda _, w: w - learning_rate * grad(w), 3.0)

      # before
      w = fit(learning_rate=0.4)
      assert abs(w - 1) < 0.01, f"the weight is stuck at {w:.2f}, not 1"

      # after
      w = fit(learning_rate=0.04)
      assert abs(w - 1) < 0.01, f"the weight is stuck at {w:.2f}, not 1"
  - cause: >-
      The inputs lie far from 0, so all examples fall on the same side of each unit.
    sign: >-
      About half of the units are dead before the first step, and the others are almost never off.
    fix: >-
      Center and scale the inputs with the mean and the standard deviation of the training set. Use those same two
      values for evaluation. Deeper in the model, put a normalization layer before the ReLU.
    example: |
      import jax
      import jax.numpy as jnp

      x = 100.0 + jax.random.normal(jax.random.key(0), (256, 8))
      w = jax.nn.initializers.he_normal()(jax.random.key(1), (8, 64))

      # before
      dead = (x @ w <= 0).all(axis=0).sum()
      assert dead == 0, f"{dead} of 64 units are dead at the start"

      # after
      dead = ((x - x.mean(axis=0)) / x.std(axis=0) @ w <= 0).all(axis=0).sum()
      assert dead == 0, f"{dead} of 64 units are dead at the start"
  - cause: >-
      Units drift below 0 over a long run, and plain ReLU gives them no way back.
    sign: >-
      The number of dead units creeps up even with a small learning rate.
    fix: >-
      Use `jax.nn.leaky_relu`, which keeps a small slope for negative inputs. `jax.nn.gelu` helps only near 0, since
      its slope fades further out. Either changes what the model computes, so saved weights need more training.
    example: |
      import jax
      import jax.numpy as jnp

      x = jnp.linspace(1.0, 2.0, 8)

      def fit(activation):
          grad = jax.grad(lambda w: jnp.mean((activation(w * x) - x) ** 2))
          return jax.lax.fori_loop(0, 500, lambda _, w: w - 0.1 * grad(w), -0.5)  # the unit starts off

      # before
      w = fit(jax.nn.relu)
      assert abs(w - 1) < 0.01, f"the weight is stuck at {w:.2f}, not 1"

      # after
      w = fit(jax.nn.leaky_relu)
      assert abs(w - 1) < 0.01, f"the weight is stuck at {w:.2f}, not 1"
tags: [training, layers]
backgroundTag: does-not-learn
