id: gradient-needs-far-more-memory
repo: jax-ml/jax
slug: gradient-needs-far-more-memory
writtenBy: model
title: The gradient needs far more memory than the forward pass
symptoms:
  - inference fits but training does not
  - backward pass memory blows up
  - grad through a long scan uses huge memory
  - memory grows with sequence length or depth in backprop
  - train step needs twice the size of the parameters
  - value_and_grad has a high peak memory
  - activations fill the card during backprop
  - weights and optimizer state are held twice in each step
  - VRAM peaks at double the model size
  - long RNN or rollout only fits with a tiny batch
  - old and new params are both in memory
documentation: >-
  Reverse-mode differentiation keeps intermediate values of every layer and every loop iteration until the backward
  pass has used them. A training step also holds the old and the new state at once, unless the old one is donated.
diagnostic:
  text: >-
    Run this on your loss; it compiles but does not execute. If `temporary` jumps for the gradient, saved
    intermediates are the cause. Run it on the whole step too, where a large `output` with `reused 0` means that
    nothing is donated.
  setup: |
    import jax
    import jax.numpy as jnp

    def loss(w, x):
        return jax.lax.scan(lambda h, _: (jnp.tanh(h @ w), None), x, length=200)[0].sum()

    args = jnp.eye(32), jnp.ones((256, 32))
  code: |
    for name, f in ("forward", loss), ("gradient", jax.grad(loss)):
        m = jax.jit(f).lower(*args).compile().memory_analysis()
        print(name, "temporary", m.temp_size_in_bytes, "output", m.output_size_in_bytes, "reused", m.alias_size_in_bytes)
solutions:
  - cause: >-
      Every layer or time step saves all of its intermediate values for the backward pass.
    sign: >-
      The gradient's temporary memory grows with the depth or the length of the loop.
    fix: >-
      Wrap the layer or the body of the scan in `jax.checkpoint`, which Flax offers as `nnx.remat` and `nn.remat`.
      Only its inputs are then saved, at the price of about one more forward pass. Wrapping the whole loss saves
      little. For a very long loop, nest two scans and checkpoint the inner one.
    example: |
      import jax
      import jax.numpy as jnp

      w, x = jnp.full((32, 16, 16), 0.06), jnp.ones((256, 16))

      def layer(h, w):
          return jnp.tanh(jnp.sin(jnp.tanh(h @ w))), None

      def gradient(layer):
          grad = jax.grad(lambda w, x: jax.lax.scan(layer, x, w)[0].mean())
          program = jax.jit(grad).lower(w, x).compile()
          return program(w, x), program.memory_analysis().temp_size_in_bytes

      expected, _ = gradient(layer)

      # before
      grads, temporary = gradient(layer)
      assert jnp.allclose(grads, expected) and temporary < 1e6, f"{temporary:,} temporary bytes"

      # after
      grads, temporary = gradient(jax.checkpoint(layer))
      assert jnp.allclose(grads, expected) and temporary < 1e6, f"{temporary:,} temporary bytes"
  - cause: >-
      The whole batch is differentiated at once, so the activations of all its examples are alive together.
    sign: >-
      The gradient's temporary memory halves when the batch does.
    fix: >-
      Take the gradient of one microbatch at a time inside `jax.lax.scan`, and average the results;
      `optax.MultiSteps` does this across calls. The gradient is the same for equal microbatches and a mean loss,
      unless layers use batch statistics.
    example: |
      import jax
      import jax.numpy as jnp

      w, x = jnp.full((8, 128), 0.1), jnp.linspace(0.0, 1.0, 8192).reshape(1024, 8)
      grad = jax.grad(lambda w, x: jnp.mean(jnp.tanh(x @ w) ** 2))

      def temporary_bytes(f):
          return jax.jit(f).lower(w, x).compile().memory_analysis().temp_size_in_bytes

      # before
      gradient = grad
      temporary = temporary_bytes(gradient)
      assert jnp.allclose(gradient(w, x), grad(w, x), rtol=1e-3) and temporary < 2e5, f"{temporary:,} temporary bytes"

      # after
      def gradient(w, x):
          add = lambda total, micro: (total + grad(w, micro) / 16, None)
          return jax.lax.scan(add, jnp.zeros_like(w), x.reshape(16, -1, 8))[0]

      temporary = temporary_bytes(gradient)
      assert jnp.allclose(gradient(w, x), grad(w, x), rtol=1e-3) and temporary < 2e5, f"{temporary:,} temporary bytes"
  - cause: >-
      The step allocates new parameters and optimizer state while the old ones are still alive.
    sign: >-
      For the whole step, `output` is as large as the state and `reused` is 0.
    fix: >-
      Give `jax.jit` the state's position in `donate_argnums`, so that the outputs reuse its buffers. The arrays
      that you passed are deleted, so copy any that you want to keep, such as the best parameters so far.
    example: |
      import jax
      import jax.numpy as jnp

      w = jnp.ones(100_000)

      def update(w):
          return w - 0.25 * jax.grad(lambda w: jnp.sum(w**2))(w)

      def new_bytes(step):
          m = step.lower(w).compile().memory_analysis()
          return m.output_size_in_bytes - m.alias_size_in_bytes

      # before
      step = jax.jit(update)
      extra = new_bytes(step)
      assert step(w)[0] == 0.5 and extra == 0, f"{extra:,} bytes for a second copy of the parameters"

      # after
      step = jax.jit(update, donate_argnums=0)
      extra = new_bytes(step)
      assert step(w)[0] == 0.5 and extra == 0, f"{extra:,} bytes for a second copy of the parameters"
tags: [autodiff, memory, training]
backgroundTag: growing-memory
