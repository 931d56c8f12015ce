id: "813e797a0874"
repo: google/flax
slug: parameter-shape-differs-from-initializer
writtenBy: model
errorMessage: "For parameter \"{name}\" in \"{scope_path}\", the given initializer is expected to generate shape {init_shape}, but the existing parameter it received has shape {value_shape}."
errorClass: ScopeParamShapeError
common: 22
compare: shapes
symptoms:
  - Flax model fails on an input of another size than at init
  - pretrained weights do not fit the Linen layer
  - Dense kernel has the wrong size in apply
  - reusing one Linen layer on two widths fails
documentation: >-
  A parameter passed to `apply` has a different shape from the one that its layer needs for the
  current input and settings. A `Dense` kernel is `(inputs, features)` and a `Conv`
  kernel is `(*window, input channels, features)`, so the entry that differs tells you what changed. Older
  releases word the two shapes in a misleading order; print the stored parameter's shape to be sure.
triggerScenarios: >-
  Calling `apply` with another feature count than `init` saw, loading a checkpoint into a model of another
  width, or passing parameters that are stacked for devices or an ensemble.
solutions:
  - cause: >-
      The last axis of this layer's input is not the size that it was in `init`.
    fix: >-
      Give `init` and `apply` inputs of the same shape, apart from the batch axis. First check the input:
      features come last, and a flatten must keep the batch axis, as `x.reshape(x.shape[0], -1)` does. If it
      is right, call `init` with a real batch, at the same image size. Trained weights need the input size
      and the configuration that they were trained with, since earlier layers set this one's input.
    sign: >-
      The shapes differ in the axis that the layer takes from its input.
    when:
      - {text: 'parameter "kernel"', shapes: '(_, f) (_, f)', unless: [{caller: ['.init(',
         '.init_with_output('], unless: {caller: ['.apply(', 'apply_fn(']}},
         {text: 'parameter "kernel"', shapes: '(n*, _) (n, _)', variables: '(_,)',
         unless: [{shapes: '(_, _) (1, _)'}, {variables: ['(_, _, ...)']}, {caller: '*vmap'},
         {caller: ['.init(', '.init_with_output('], unless: {caller: ['.apply(', 'apply_fn(']}}]}]}
      - {text: 'parameter "kernel"', shapes: '(_, *s) (_, *s)', frames: flax/linen/attention.py,
         unless: {caller: ['.init(', '.init_with_output('], unless: {caller: ['.apply(',
         'apply_fn(']}}}
      - {text: 'parameter "kernel"', shapes: '(*w, _, f) (*w, _, f)', unless: [{caller: ['.init(',
         '.init_with_output('], unless: {caller: ['.apply(', 'apply_fn(']}}, {shapes: ['(_, _) (_, _)',
         '(_, _, _, _) (_, _, _, _)']}, {frames: flax/linen/attention.py}]}
      - {text: 'parameter "scale"', shapes: '(_,) (_,)', unless: {caller: ['.init(',
         '.init_with_output('], unless: {caller: ['.apply(', 'apply_fn(']}}}
    only: {differ: size}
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
      The images' last axis is not the channels that `init` saw, as when they come channels first (NCHW).
    fix: >-
      Move the channels last with `x.transpose(0, 2, 3, 1)` if the images are NCHW, or add a missing channel
      axis with `x[..., None]`. Do not `reshape`, or give `init` the NCHW shape: the width would count as
      channels. If the images are NHWC already, give `init` their number of channels.
    sign: >-
      A convolution's kernels differ only in their input channels.
    when: {text: 'parameter "kernel"', shapes: '(*w, _, f) (*w, _, f)', unless: [{caller: ['.init(',
      '.init_with_output('], unless: {caller: ['.apply(', 'apply_fn(']}}, {shapes: ['(_, _) (_, _)',
      '(_, _, _) (_, _, _)', '(_, _, _, _, _) (_, _, _, _, _)']}]}
    only: {shapes: '(_, _, _, _) (_, _, _, _)'}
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
      One shape is the other with one more leading axis.
    when: {shapes: '(*s) ~ (_, *s)'}
    only: {differ: rank}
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
      The embedding table's size or width differs from the checkpoint's.
    fix: >-
      Build `nn.Embed` with the `num_embeddings` and `features` that were used in training. To grow a
      vocabulary, append rows to the stored table.
    sign: >-
      The parameter is named "embedding".
    when: {text: 'parameter "embedding"', unless: {shapes: '(*s) ~ (_, *s)'}}
    only: {text: 'parameter "embedding"'}
    example: |
      import jax.numpy as jnp
      from flax import linen as nn

      variables = {"params": {"embedding": jnp.array([[1.0], [2.0], [3.0]])}}

      # before
      nn.Embed(5, 1).apply(variables, jnp.array([2]))

      # after
      assert nn.Embed(3, 1).apply(variables, jnp.array([2])).tolist() == [[3.0]]
  - cause: >-
      The model was built with another width than the one that the parameters were made for.
    fix: >-
      Build it with the same `features`, hidden size or number of classes as in `init` or the checkpoint.
      Check too that these are this model's parameters, and not another network's.
    sign: >-
      The kernels differ in their last axis, which is the layer's number of features.
    when: {text: 'parameter "kernel"', shapes: ['(*s, a) (*s, b)'], unless: [{caller: ['.init(',
      '.init_with_output('], unless: {caller: ['.apply(', 'apply_fn(']}}, {shapes: '(*s) ~ (_, *s)'}]}
    only: {differ: size}
    example: |
      import jax
      import jax.numpy as jnp
      from flax import linen as nn

      x = jnp.ones((1, 3))
      variables = nn.Dense(2, kernel_init=nn.initializers.ones).init(jax.random.key(0), x)

      # before
      y = nn.Dense(4).apply(variables, x)

      # after
      y = nn.Dense(2).apply(variables, x)
      assert y.tolist() == [[3.0, 3.0]]
  - cause: >-
      A flatten merged the batch axis into the features.
    fix: >-
      Keep the batch axis: `x.reshape(x.shape[0], -1)`, in place of `x.reshape(-1)`, `ravel` or `flatten`.
      If the model is meant for one example, map `apply` over the batch with `jax.vmap`.
    sign: >-
      The layer's input has one axis, which is a multiple of the size that `init` saw.
    when: {text: 'parameter "kernel"', shapes: '(n*, _) (n, _)', variables: '(_,)',
      unless: [{shapes: '(_, _) (1, _)'}, {variables: ['(_, _, ...)']}, {caller: '*vmap'},
      {caller: ['.init(', '.init_with_output('], unless: {caller: ['.apply(', 'apply_fn(']}}]}
    only: {shapes: '(n*, _) ~ (n, _)'}
    example: |
      import jax
      import jax.numpy as jnp
      from flax import linen as nn

      model, images = nn.Dense(1, kernel_init=nn.initializers.ones), jnp.ones((3, 2, 2))
      variables = model.init(jax.random.key(0), jnp.ones((1, 4)))

      # before
      x = images.reshape(-1)
      model.apply(variables, x)

      # after
      x = images.reshape(images.shape[0], -1)
      assert model.apply(variables, x).tolist() == [[4.0]] * 3
  - cause: >-
      One layer object is called on inputs of two different widths.
    fix: >-
      Create a separate layer for each width. A second call of the same instance shares its weights.
    sign: >-
      The error comes during `init`, when the parameter has just been made.
    when: {caller: ['.init(', '.init_with_output('], unless: [{caller: ['.apply(', 'apply_fn(']},
      {text: 'parameter "embedding"'}], differ: size}
    only: {caller: [init, init_with_output]}
    example: |
      import jax
      import jax.numpy as jnp
      from flax import linen as nn

      key, x = jax.random.key(0), jnp.ones((1, 3))
      layer = nn.Dense(2, kernel_init=nn.initializers.ones)

      # before
      nn.Sequential([layer, layer]).init(key, x)

      # after
      model = nn.Sequential([layer, nn.Dense(2, kernel_init=nn.initializers.ones)])
      assert model.apply(model.init(key, x), x).tolist() == [[6.0, 6.0]]
  - cause: >-
      The input has another number of patches or tokens than the position embedding was trained for.
    fix: >-
      Use the image size, patch size and sequence length of the checkpoint. 197 positions are 14 × 14
      patches and a class token, and 257 are 16 × 16 and one. To fine-tune at another resolution, resize
      the stored grid with `jax.image.resize` and put the class token back in front; cutting or padding
      the rows would misplace the patches.
    sign: >-
      The parameter is a position embedding.
    when: {text: ['parameter "pos_embed*', 'parameter "position*'], differ: size,
      unless: {caller: ['.init(', '.init_with_output(']}, shapes: '(..., _, d) (..., _, d)'}
    only: {text: ['parameter "pos_embed*', 'parameter "position*']}
    example: |
      import jax
      import jax.numpy as jnp
      from flax import linen as nn

      class AddPositions(nn.Module):
          @nn.compact
          def __call__(self, x):
              return x + self.param("pos_embedding", nn.initializers.zeros, (1, *x.shape[1:]))

      def patches(image):
          return nn.avg_pool(image, (2, 2), (2, 2)).reshape(1, -1, 1)

      trained = {"params": {"pos_embedding": jnp.arange(4.0).reshape(1, 4, 1)}}  # on 4 x 4 pixels
      image = jnp.ones((1, 6, 6, 1))

      # before
      AddPositions().apply(trained, patches(image))

      # after
      small = jax.image.resize(image, (1, 4, 4, 1), "nearest")
      assert AddPositions().apply(trained, patches(small)).ravel().tolist() == [1, 2, 3, 4]
references:
  - https://github.com/google-research/scenic/issues/598
  - https://github.com/google/hypernerf/issues/28
  - https://github.com/google/flax/issues/2941
  - https://github.com/octo-models/octo/issues/97
  - https://github.com/borisdayma/dalle-mini/issues/256
tags: [linen]
backgroundTag: linen-variables
