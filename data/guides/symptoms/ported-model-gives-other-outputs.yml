id: ported-model-gives-other-outputs
repo: google/flax
slug: ported-model-gives-other-outputs
writtenBy: model
title: A model ported from PyTorch gives other outputs with the same weights
symptoms:
  - Flax and PyTorch predictions do not match
  - accuracy drops after converting a torch checkpoint to JAX
  - logits are slightly off after loading a state_dict
  - Conv output differs from torch.nn.Conv2d
  - LayerNorm or gelu is not the same as in torch
  - pretrained ResNet or transformer gives garbage in Flax
  - BatchNorm running statistics differ from PyTorch
  - Hugging Face weights give other activations in JAX
  - reimplementation does not reproduce the reference numbers
  - strided convolution is shifted by a pixel
  - NCHW to NHWC flatten scrambles the features
documentation: >-
  Flax layers differ from their PyTorch counterparts in the layout of weights and images and in several defaults.
  Weights of the right shape load without complaint even when their axes mean something else.
diagnostic:
  text: >-
    Feed both models one input in evaluation mode, and collect each layer's output as a NumPy array, with PyTorch's
    images moved to channels last. Look at the first layer whose gap is above about 1e-5: a gap near 1 suggests layout
    or padding, and a small one a default. On a GPU or TPU, first set `jax_default_matmul_precision` to `"highest"`.
  setup: |
    import math

    import jax
    import jax.numpy as jnp
    import numpy as np

    x = np.linspace(-2.0, 2.0, 9, dtype="float32")
    exact_gelu = np.array([v * (1 + math.erf(v / 2**0.5)) / 2 for v in x.tolist()])
    torch_outputs = {"linear": x, "activation": exact_gelu}
    flax_outputs = {"linear": jnp.asarray(x), "activation": jax.nn.gelu(x)}
  code: |
    for name, expected in torch_outputs.items():
        got = np.asarray(flax_outputs[name])
        print(f"{name}: relative gap {abs(got - expected).max() / abs(expected).max():.0e}")
solutions:
  - cause: >-
      A weight is copied or reshaped where it must be transposed, which a square matrix does not reveal.
    sign: >-
      The first large gap is at a linear or convolution layer, at all positions.
    fix: >-
      Load a linear weight as `weight.T` and a 2-D convolution's as `weight.transpose(2, 3, 1, 0)`, on the NumPy
      array. PyTorch stores `(out, in)` and `(out, in, height, width)`, and Flax `(in, out)` and `(height, width, in,
      out)`. Embedding tables are not transposed.
    example: |
      import jax.numpy as jnp
      import numpy as np
      from flax import nnx

      weight = np.array([[1.0, 2.0], [3.0, 4.0]], "float32")
      x = np.array([1.0, 10.0], "float32")
      expected = x @ weight.T  # the formula of torch.nn.Linear
      layer = nnx.Linear(2, 2, use_bias=False, rngs=nnx.Rngs(0))

      # before
      layer.kernel[...] = jnp.asarray(weight)
      assert np.allclose(layer(x), expected), f"the output is {layer(x)}, not {expected}"

      # after
      layer.kernel[...] = jnp.asarray(weight.T)
      assert np.allclose(layer(x), expected), f"the output is {layer(x)}, not {expected}"
  - cause: >-
      A strided convolution uses Flax's default `padding="SAME"`, which can pad the two sides unequally.
    sign: >-
      The first large gap is at a layer with a stride above 1, although the shapes agree.
    fix: >-
      Give PyTorch's padding as numbers, such as `padding=1` or `padding=((1, 1), (1, 1))`. PyTorch's default of no
      padding is `"VALID"`. Pooling layers need explicit pairs as well.
    example: |
      import jax.numpy as jnp
      from flax import nnx

      x = jnp.array([1.0, 2.0, 3.0, 4.0]).reshape(1, 4, 1)
      expected = [0 + 1 + 2, 2 + 3 + 4]  # a kernel of ones, stride 2, one zero on each side
      options = dict(kernel_size=(3,), strides=2, kernel_init=nnx.initializers.ones, rngs=nnx.Rngs(0))

      # before
      y = nnx.Conv(1, 1, **options)(x).ravel()
      assert y.tolist() == expected, f"the output is {y}, not {expected}"

      # after
      y = nnx.Conv(1, 1, padding=1, **options)(x).ravel()
      assert y.tolist() == expected, f"the output is {y}, not {expected}"
  - cause: >-
      The defaults are left in place: `gelu` is the tanh approximation where PyTorch's is exact, and `LayerNorm` has
      an epsilon of 1e-6 where PyTorch has 1e-5.
    sign: >-
      A small gap starts at an activation or a normalization layer.
    fix: >-
      Pass `approximate=False` to `gelu` and `epsilon=1e-5` to `LayerNorm`. If the original model sets its own values,
      copy those instead.
    example: |
      import math

      import numpy as np
      from flax import nnx

      x = np.array([-0.01, 0.0, 0.01], "float32")
      normalized = (x - x.mean()) / np.sqrt(x.var() + 1e-5)  # PyTorch's defaults, written out
      expected = np.array([v * (1 + math.erf(v / 2**0.5)) / 2 for v in normalized.tolist()])

      # before
      y = nnx.gelu(nnx.LayerNorm(3, rngs=nnx.Rngs(0))(x))
      assert np.allclose(y, expected, atol=1e-5), f"the output is {y}, not {expected.round(4)}"

      # after
      y = nnx.gelu(nnx.LayerNorm(3, epsilon=1e-5, rngs=nnx.Rngs(0))(x), approximate=False)
      assert np.allclose(y, expected, atol=1e-5), f"the output is {y}, not {expected.round(4)}"
  - cause: >-
      Feature maps are flattened with the channels last, but the next weights were trained with the channels first.
    sign: >-
      All the convolutions agree, and the first linear layer after them does not.
    fix: >-
      Apply `x.transpose(0, 3, 1, 2)` before the reshape that flattens. This is not needed after global pooling, where
      the height and width are 1.
    example: |
      import jax.numpy as jnp
      import numpy as np

      channels_first = np.arange(8.0).reshape(1, 2, 2, 2)
      weight = np.arange(8.0).reshape(1, 8)
      expected = channels_first.reshape(1, -1) @ weight.T
      x = jnp.asarray(channels_first.transpose(0, 2, 3, 1))  # the same features in Flax's layout

      # before
      y = x.reshape(1, -1) @ weight.T
      assert y.item() == expected.item(), f"the output is {y.item()}, not {expected.item()}"

      # after
      y = x.transpose(0, 3, 1, 2).reshape(1, -1) @ weight.T
      assert y.item() == expected.item(), f"the output is {y.item()}, not {expected.item()}"
  - cause: >-
      The `momentum` of `BatchNorm` is copied as it is, but it weights the new value in PyTorch and the old one in
      Flax.
    sign: >-
      The outputs agree after loading, and differ in evaluation mode after some training.
    fix: >-
      Pass 1 minus PyTorch's momentum, which is `momentum=0.9` for its default of 0.1. Flax's own default is 0.99, so
      leaving the argument out does not match either.
    example: |
      import jax.numpy as jnp
      from flax import nnx

      x = jnp.array([[9.0], [11.0]])
      expected = (1 - 0.1) * 0.0 + 0.1 * 10.0  # PyTorch's running mean after one batch

      # before
      norm = nnx.BatchNorm(1, momentum=0.1, rngs=nnx.Rngs(0))
      norm(x)
      assert abs(norm.mean[0] - expected) < 1e-5, f"the running mean is {norm.mean[0]:.1f}, not {expected}"

      # after
      norm = nnx.BatchNorm(1, momentum=0.9, rngs=nnx.Rngs(0))
      norm(x)
      assert abs(norm.mean[0] - expected) < 1e-5, f"the running mean is {norm.mean[0]:.1f}, not {expected}"
references:
  - https://github.com/google/flax/issues/963
  - https://github.com/google/flax/issues/2993
  - https://flax.readthedocs.io/en/latest/guides/convert_pytorch_to_flax.html
tags: [layers, nnx, linen]
backgroundTag: wrong-numbers
