id: "813e797a0874"
repo: google/flax
slug: parameter-shape-differs-from-initializer
writtenBy: model
errorMessage: "For parameter \"{name}\" in \"{scope_path}\", the given initializer is expected to generate shape {init_shape}, but the existing parameter it received has shape {value_shape}."
errorClass: ScopeParamShapeError
common: 22
documentation: >-
  During `apply`, each layer works out the shape that its parameter would have for the current input and
  settings, and compares it with the stored one. A `Dense` kernel is `(inputs, features)` and a `Conv`
  kernel is `(*window, input channels, features)`, so the entry that differs tells you what changed. Older
  releases word the two shapes in a misleading order; print the stored parameter's shape to be sure.
triggerScenarios: >-
  Calling `apply` with another feature count than `init` saw, loading a checkpoint into a model of another
  width, or passing parameters that are stacked for devices or an ensemble.
solutions:
  - cause: >-
      The input, or a size of the model, is not what it was when the parameters were made.
    fix: >-
      If a kernel's second-to-last entry differs, check the input first. Features come last: transpose NCHW
      images to NHWC, flatten with `x.reshape(x.shape[0], -1)`, and give a batch of scalars the shape `(n,
      1)`. If the input is right, give `init` that shape too, image size included; trained weights need the
      size they were trained on. If the last entry differs, build the model with the checkpoint's settings.
      With an extra leading axis, call `apply` inside the matching `pmap` or `vmap`.
    sign: >-
      Both shapes have the same number of entries.
    example: |
      import jax
      import jax.numpy as jnp
      from flax import linen as nn

      model = nn.Dense(1, kernel_init=nn.initializers.ones)
      x = jnp.ones((1, 3))

      # before
      variables = model.init(jax.random.key(0), jnp.ones((1, 1)))
      model.apply(variables, x)

      # after
      variables = model.init(jax.random.key(0), x)
      assert model.apply(variables, jnp.ones((2, 3))).tolist() == [[3.0], [3.0]]
  - cause: >-
      The images have their channels first (NCHW), as PyTorch's loaders give them.
    fix: >-
      Move the channels last with `x.transpose(0, 2, 3, 1)`. Do not `reshape`, and do not give `init` the
      NCHW shape: the model would run, with the width taken for channels.
    sign: >-
      A convolution expects as many input channels as the images are wide.
    example: |
      import jax
      import jax.numpy as jnp
      from flax import linen as nn

      model = nn.Conv(1, (1, 1), kernel_init=nn.initializers.ones)
      variables = model.init(jax.random.key(0), jnp.ones((1, 2, 2, 3)))
      images = jnp.arange(12.0).reshape(1, 3, 2, 2)

      # before
      model.apply(variables, images)

      # after
      y = model.apply(variables, images.transpose(0, 2, 3, 1))
      assert y[..., 0].tolist() == images.sum(axis=1).tolist()
  - cause: >-
      The parameters have an extra leading axis, from `replicate` or from initialising under `vmap`.
    fix: >-
      Call `apply` inside the matching `jax.pmap` or `jax.vmap`. If the entries are copies for devices, you
      can take one with `flax.jax_utils.unreplicate`; of an ensemble, that keeps only the first member.
    sign: >-
      One shape is the other with one more entry in front.
    example: |
      import jax
      import jax.numpy as jnp
      from flax import linen as nn

      model = nn.Dense(1, kernel_init=nn.initializers.ones)
      x = jnp.ones((1, 3))
      ensemble = jax.tree.map(lambda p: jnp.stack([p, 2 * p]), model.init(jax.random.key(0), x))

      # before
      model.apply(ensemble, x)

      # after
      outputs = jax.vmap(model.apply, in_axes=(0, None))(ensemble, x)
      assert outputs.ravel().tolist() == [3.0, 6.0]
  - cause: >-
      The vocabulary, the number of positions or the embedding width differs from the checkpoint's, or the
      table is replicated.
    fix: >-
      Build `nn.Embed` with the `num_embeddings` and `features` that were used in training; to grow a
      vocabulary, append rows to the stored table. If the stored shape only has an extra leading axis, call
      `flax.jax_utils.unreplicate` on the parameters.
    sign: >-
      The parameter is named "embedding".
    when: {text: 'parameter "embedding"'}
    example: |
      import jax.numpy as jnp
      from flax import linen as nn

      variables = {"params": {"embedding": jnp.array([[1.0], [2.0], [3.0]])}}

      # before
      nn.Embed(5, 1).apply(variables, jnp.array([2]))

      # after
      assert nn.Embed(3, 1).apply(variables, jnp.array([2])).tolist() == [[3.0]]
references:
  - https://github.com/google/flax/issues/2941
  - https://github.com/octo-models/octo/issues/97
  - https://github.com/borisdayma/dalle-mini/issues/256
tags: [linen]
backgroundTag: linen-variables
