id: "1b82ea3448e0"
repo: jax-ml/jax
slug: conv-input-channels-mismatch
writtenBy: model
errorMessage: "conv_general_dilated lhs feature dimension size divided by feature_group_count must equal the rhs input feature dimension size, but {channels} // {groups} != {kernel_channels}."
errorClass: ValueError
symptoms:
  - convolution gets the wrong number of channels
  - NCHW and NHWC are mixed up in a conv
  - grayscale filter on an RGB image fails
  - depthwise blur does not match the image
documentation: >-
  A convolution's input (`lhs`) has a different number of channels than the kernel (`rhs`) expects.
  The three numbers are the input's channels, the number of groups, and the kernel's input channels.
  If the first looks like an image height or width, the wrong axis is being read as channels.
triggerScenarios: >-
  Channels-last images given to `lax.conv`, `lax.conv_general_dilated` or an Equinox layer, which
  read channels first. Channels-first images given to an NNX layer, which expects them last.
  Greyscale images without a channel axis. A layer whose input channels are not the output channels
  of the one before.
solutions:
  - cause: >-
      The input's channels (first number) are not those of the kernel (last), as the layout reads
      them.
    fix: >-
      For channels-last data, pass `dimension_numbers=("NHWC", "HWIO", "NHWC")`. If the layout is
      right, give the kernel as many input channels as the image has; for a depthwise convolution
      give it one, and set `feature_group_count` to the number of channels.
    sign: You call the `lax` function yourself, and it reads channels first by default.
    when: {whose: reader, unless: {text: [// 1 != 1], value: channels, holds: ['2', '3', '4']}}
    example: |
      import jax.numpy as jnp
      from jax import lax

      images = jnp.ones((1, 8, 8, 3))
      kernel = jnp.ones((2, 2, 3, 4))

      # before
      y = lax.conv_general_dilated(images, kernel, (1, 1), "VALID")

      # after
      y = lax.conv_general_dilated(
          images, kernel, (1, 1), "VALID", dimension_numbers=("NHWC", "HWIO", "NHWC")
      )
      assert y.shape == (1, 7, 7, 4) and y[0, 0, 0, 0] == 12
  - cause: A Flax convolution reads the last axis as channels, and finds another size there.
    fix: >-
      If the first number is your image width, move channels last with `x.transpose(0, 2, 3, 1)`
      (not `reshape`, which scrambles pixels), or add the axis to greyscale images with `x[...,
      None]`. If it is a channel count, set the layer's `in_features` to it.
    sign: The traceback goes through Flax's `linear.py`.
    when: {frames: [flax/nnx/nn/linear.py, flax/linen/linear.py]}
    only: {frames: flax}
    example: |
      import jax.numpy as jnp
      from flax import nnx

      conv = nnx.Conv(3, 2, kernel_size=(1, 1), rngs=nnx.Rngs(0))
      images = jnp.arange(48.0).reshape(1, 3, 4, 4)  # channels first, as from PyTorch

      # before
      y = conv(images)

      # after
      y = conv(images.transpose(0, 2, 3, 1))
      assert jnp.allclose(y[0, 1, 2], images[0, :, 1, 2] @ conv.kernel[0, 0], atol=1e-4)
  - cause: >-
      An Equinox convolution reads the first axis of one image as channels, and finds another size
      there.
    fix: >-
      If the first number is your image height, move channels first with `jnp.moveaxis(x, -1, -3)`.
      If it is your batch size, add a channel axis with `x[:, None]` and call `jax.vmap(model)`. If
      it is a channel count, set `in_channels` to it.
    sign: The traceback goes through `equinox/nn/_conv.py`.
    when: {frames: equinox/nn/_conv.py}
    only: {frames: equinox}
    example: |
      import equinox as eqx
      import jax
      import jax.numpy as jnp

      conv = eqx.nn.Conv2d(3, 2, kernel_size=1, use_bias=False, key=jax.random.key(0))
      image = jnp.arange(48.0).reshape(4, 4, 3)

      # before
      y = conv(image)

      # after
      y = conv(jnp.moveaxis(image, -1, -3))
      assert jnp.allclose(y[:, 1, 2], conv.weight[:, :, 0, 0] @ image[1, 2], atol=1e-4)
  - cause: >-
      A kernel with one input channel is applied to several channels without `feature_group_count`.
    fix: >-
      To filter each channel by itself, pass `feature_group_count=channels`, and give the kernel
      that many output channels. To mix channels, give it that many input channels.
    sign: The kernel has one input channel, and the input has a few.
    when: {text: [// 1 != 1], value: channels, holds: ['2', '3', '4'], whose: reader}
    only: {value: kernel_channels, holds: '1'}
    example: |
      import jax.numpy as jnp
      from jax import lax

      images, kernel = jnp.ones((1, 3, 2, 2)), jnp.ones((3, 1, 2, 2))

      # before
      y = lax.conv_general_dilated(images, kernel, (1, 1), "VALID")

      # after
      y = lax.conv_general_dilated(images, kernel, (1, 1), "VALID", feature_group_count=3)
      assert y.ravel().tolist() == [4.0] * 3
tags: [lax, nn]
backgroundTag: shape-mismatch
