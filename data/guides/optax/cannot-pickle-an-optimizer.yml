id: cannot-pickle-an-optimizer
repo: google-deepmind/optax
slug: cannot-pickle-an-optimizer
writtenBy: model
errorMessage: "Can't pickle local object 'chain.<locals>.init_fn'"
wordings:
  - "Can't get local object 'chain.<locals>.init_fn'"
  - "Can't pickle local object 'partition.<locals>.init_fn'"
  - "Can't get local object 'partition.<locals>.init_fn'"
  - "Can't pickle local object 'multi_transform.<locals>.init_fn'"
  - "Can't get local object 'multi_transform.<locals>.init_fn'"
  - "Can't pickle local object 'inject_hyperparams.<locals>.wrapped_transform.<locals>.init_fn'"
  - "Can't get local object 'inject_hyperparams.<locals>.wrapped_transform.<locals>.init_fn'"
  - "Can't pickle local object 'cosine_decay_schedule.<locals>.schedule'"
  - "Can't get local object 'cosine_decay_schedule.<locals>.schedule'"
  - "Can't pickle local object 'polynomial_schedule.<locals>.schedule'"
  - "Can't get local object 'polynomial_schedule.<locals>.schedule'"
  - "Can't pickle local object 'join_schedules.<locals>.schedule'"
  - "Can't get local object 'join_schedules.<locals>.schedule'"
  - "Can't pickle local object 'exponential_decay.<locals>.schedule'"
  - "Can't get local object 'exponential_decay.<locals>.schedule'"
errorClass: AttributeError
documentation: >-
  Optax builds its optimizers and schedules from nested functions, and `pickle` can store only functions
  that it can import. A `TrainState` or an `nnx.Optimizer` holds one as `tx`.
solutions:
  - cause: >-
      The optimizer is pickled along with its state, for a checkpoint or for another process.
    fix: >-
      Pickle only the parameters and `opt_state`, and create the optimizer again with the same settings
      after loading. The state has the moments and the step count, so training and schedules resume
      where they stopped. For a `TrainState`, `flax.serialization.to_bytes(state)` leaves the functions
      out.
    example: |
      import pickle

      import jax.numpy as jnp
      import optax

      tx = optax.sgd(1.0, momentum=0.5)
      grads = jnp.ones(1)
      _, opt_state = tx.update(grads, tx.init(jnp.zeros(1)))

      # before
      pickle.dumps((tx, opt_state))

      # after
      restored = pickle.loads(pickle.dumps(opt_state))
      updates, _ = optax.sgd(1.0, momentum=0.5).update(grads, restored)
      assert updates.tolist() == [-1.5]
tags: [serialization]
backgroundTag: checkpoint-saving
