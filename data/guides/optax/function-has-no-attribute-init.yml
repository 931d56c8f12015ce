id: function-has-no-attribute-init
repo: google-deepmind/optax
slug: function-has-no-attribute-init
writtenBy: model
errorMessage: "'function' object has no attribute 'init'"
wordings:
  - "'list' object has no attribute 'init'"
errorClass: AttributeError
needsEvidence: true
symptoms:
  - forgot to call optax.adam with a learning rate
  - putting a schedule directly in optax.chain fails
  - initializing a Haiku function that was never transformed fails
documentation: >-
  An optimizer is a pair of functions, `init` and `update`. `optax.adam` and `optax.clip_by_global_norm` are
  factories that return such a pair, and a schedule is a bare function of the step.
solutions:
  - cause: A factory was not called, or a schedule was put where an optimizer belongs.
    fix: >-
      Call each factory, as in `optax.adam(1e-3)` and `optax.clip_by_global_norm(1.0)`. Take a schedule out
      of the chain, and give it to the optimizer: `optax.adam(learning_rate=schedule)`.
    sign: >-
      Optax found a plain function among its transformations.
    when: {text: "'function' object", frames: optax}
    example: |
      import jax.numpy as jnp
      import optax

      schedule = optax.linear_schedule(0.5, 0.0, 100)
      grads = jnp.array([1.0, 2.0])

      # before
      tx = optax.chain(optax.sgd(1.0), schedule)

      # after
      tx = optax.sgd(schedule)
      updates, _ = tx.update(grads, tx.init(grads))
      assert updates.tolist() == [-0.5, -1.0]
  - cause: >-
      A list of transformations is used as one optimizer.
    fix: >-
      Chain them as separate arguments: `optax.chain(*transforms)`.
    sign: >-
      A list stands where one optimizer belongs.
    when:
      - {text: "'list' object", frames: optax}
      - {text: "'list' object", source: ['tx.init(', 'optimizer.init(params']}
    example: |
      import jax.numpy as jnp
      import optax

      transforms = [optax.clip(1.0), optax.sgd(0.5)]
      grads = jnp.array([0.5, 4.0])

      # before
      tx = optax.chain(transforms)

      # after
      tx = optax.chain(*transforms)
      updates, _ = tx.update(grads, tx.init(grads))
      assert updates.tolist() == [-0.25, -0.5]
  - cause: >-
      The optimizer is the factory itself, such as `optax.adam`, which was never called.
    fix: >-
      Call it with a learning rate: `optimizer = optax.adam(1e-3)`. A schedule goes in the rate's place.
    sign: >-
      `init` is looked up on an optimizer that is a plain function.
    when: {text: "'function' object", source: ['optimizer.init(', 'optimiser.init(', 'tx.init(',
      'opt.init(', 'optim.init(', 'solver.init(params'], unless: {frames: optax}}
    example: |
      import jax.numpy as jnp
      import optax

      params = jnp.ones(1)

      # before
      optimizer = optax.sgd
      opt_state = optimizer.init(params)

      # after
      optimizer = optax.sgd(0.5)
      assert optimizer.update(params, optimizer.init(params))[0].tolist() == [-0.5]
  - cause: >-
      A Haiku function is used without `hk.transform`.
    fix: >-
      Transform it first: `net = hk.transform(forward)`, then call `net.init(key, x)`. Apply `jax.jit` to
      `net.apply`, not to `net`.
    sign: >-
      `init` is called with a key on a plain function.
    when: {text: "'function' object", source: ['.init(key', '.init(rng', '.init(jax.random',
      '.init(init_key'], unless: {source: ['optimizer.init(', 'optimiser.init(', 'tx.init(',
      'opt.init(', 'optim.init(', 'solver.init(params']}}
    example: |
      import haiku as hk
      import jax
      import jax.numpy as jnp

      def forward(x):
          return hk.Linear(1)(x)

      key, x = jax.random.key(0), jnp.ones((1, 3))

      # before
      params = forward.init(key, x)

      # after
      params = hk.transform(forward).init(key, x)
      assert params["linear"]["b"].tolist() == [0.0]
tags: [optimizers]
backgroundTag: optimizer-contract
