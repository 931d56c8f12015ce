id: linen-has-no-attribute
repo: google/flax
slug: linen-has-no-attribute
writtenBy: model
errorMessage: "module 'flax.linen' has no attribute '{name}'"
wordings:
  - "cannot import name '{name}' from 'flax.linen'"
errorClass: AttributeError
documentation: >-
  The installed `flax.linen` does not have the name that the code uses. The module is usually
  imported as `nn`, like `torch.nn`, but its names are different. Names are also
  added over time, so code can be newer than the installed Flax.
solutions:
  - cause: >-
      The name is misspelt, lives elsewhere, or is newer than your Flax.
    fix: >-
      Look for it in `dir(nn)`, and compare `flax.__version__` with the version that the code asks
      for; a newer name takes a newer Flax. Losses are in Optax.
    sign: >-
      The name is not one of PyTorch's layers.
    example: |
      import jax.numpy as jnp
      import optax
      from flax import linen as nn

      # before
      nn.cross_entropy

      # after
      loss = optax.softmax_cross_entropy(jnp.zeros(2), jnp.array([1.0, 0.0]))
      assert jnp.isclose(loss, jnp.log(2.0))
  - cause: >-
      The name is PyTorch's or NNX's.
    fix: >-
      Use `nn.Dense(out_features)` for `Linear`, `nn.Conv` for `Conv2d`, `nn.Embed` for `Embedding`,
      `nn.BatchNorm` for `BatchNorm2d`, `self.param` for `Parameter`, a list for `ModuleList`, and the
      functions `nn.relu` and `nn.max_pool`. Do not copy the arguments: `Dense` and `Conv` take no input
      size, channels come last, `Conv` pads to `"SAME"` by default, pooling has stride 1 unless you pass
      `strides`, and PyTorch's `momentum=0.1` is `0.9` here.
    sign: >-
      The name is one such as `Linear`, `Conv2d` or `ReLU`.
    when: {value: name, holds: [Linear, Conv1d, Conv2d, Embedding, BatchNorm1d, BatchNorm2d, Parameter, ModuleList, MaxPool2d]}
    example: |
      import jax
      import jax.numpy as jnp
      from flax import linen as nn

      x = jnp.ones(3)

      # before
      layer = nn.Linear(3, 1)

      # after
      layer = nn.Dense(1, kernel_init=nn.initializers.ones)
      assert layer.init_with_output(jax.random.key(0), x)[0].tolist() == [3.0]
references:
  - https://github.com/borisdayma/dalle-mini/issues/335
  - https://github.com/google/flax/issues/1122
tags: [linen]
backgroundTag: removed-api
