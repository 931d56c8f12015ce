id: optax-has-no-attribute
repo: google-deepmind/optax
slug: optax-has-no-attribute
writtenBy: model
errorMessage: "module 'optax' has no attribute '{name}'"
wordings:
  - "cannot import name '{name}' from 'optax'"
  - "module 'optax.{submodule}' has no attribute '{name}'"
  - "cannot import name '{name}' from 'optax.{submodule}'"
errorClass: AttributeError
documentation: >-
  The installed Optax has nothing by this name in the quoted module. `optax.__version__` and `optax.__file__`
  show which copy was imported.
solutions:
  - cause: The installed Optax is older than the code, or a file of yours is called `optax.py`.
    fix: >-
      Upgrade Optax to a release that has the name: 0.1.3 lacks `lion`, 0.1.7 lacks `losses` and
      `lbfgs`, and 0.2.3 lacks `tree` and `partition`. If `optax.__file__` is in your project,
      rename that file, or start the program with `python -m` from the folder above it.
    sign: The name is in the current documentation.
  - cause: '`additive_weight_decay` was removed.'
    fix: Use `optax.add_decayed_weights`, which takes the same arguments.
    sign: The message has that name.
    when: {text: additive_weight_decay}
    only: {text: additive_weight_decay}
    example: |
      import jax.numpy as jnp
      import optax

      params = {"w": jnp.array([1.0, 2.0])}
      grads = {"w": jnp.array([0.5, -0.5])}

      # before
      tx = optax.additive_weight_decay(0.5)

      # after
      tx = optax.add_decayed_weights(0.5)
      assert tx.update(grads, tx.init(params), params)[0]["w"].tolist() == [1.0, 0.5]
  - cause: The name is written as in PyTorch or Keras.
    fix: >-
      Optimizers are lower-case functions: `optax.adam`, `optax.adamw`, `optax.sgd`, `optax.rmsprop`.
    sign: The name has capitals, as in `Adam`.
    example: |
      import jax.numpy as jnp
      import optax

      params = {"w": jnp.array([1.0, 2.0])}
      grads = {"w": jnp.array([0.5, -0.5])}

      # before
      tx = optax.Adam(0.1)

      # after
      tx = optax.adam(0.1)
      updates, _ = tx.update(grads, tx.init(params))
      assert jnp.allclose(updates["w"], jnp.array([-0.1, 0.1]), atol=1e-5)
  - cause: The optimizer lives in `optax.contrib`.
    fix: Add the submodule, as in `optax.contrib.muon` or `optax.contrib.reduce_on_plateau`.
    sign: The name is `muon`, `prodigy`, `sam`, `schedule_free` or `reduce_on_plateau`.
    when: {value: name, holds: [muon, prodigy, sam, schedule_free*, reduce_on_plateau], unless: {text: optax.contrib}}
    example: |
      import jax.numpy as jnp
      import optax

      grads = jnp.ones(2)

      # before
      tx = optax.reduce_on_plateau()

      # after
      tx = optax.contrib.reduce_on_plateau()
      assert tx.update(grads, tx.init(grads), value=1.0)[0].tolist() == [1.0, 1.0]
references:
  - https://github.com/google-deepmind/optax/issues/345
  - https://github.com/magenta/mt3/issues/119
  - https://github.com/scverse/scvi-tools/issues/2433
tags: [deprecations]
backgroundTag: version-mismatch
