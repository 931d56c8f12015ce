program: |
  import jax
  import jax.numpy as jnp
  import numpy as np
  from jax import lax
  from scipy import ndimage

  rng = np.random.default_rng(0)
  pixels = rng.integers(0, 256, size=(2, 10, 14, 3), dtype=np.uint8)
  images = pixels.astype(np.float32) / 255


  def gaussian_kernel(radius, sigma):
      offsets = jnp.arange(-radius, radius + 1)
      line = jnp.exp(-0.5 * (offsets / sigma) ** 2)
      kernel = jnp.outer(line, line)
      return kernel / kernel.sum()


  def filter_channels(batch, kernel):
      channels = batch.shape[-1]
      weights = jnp.tile(kernel[:, :, None, None], (1, 1, 1, channels))
      return lax.conv_general_dilated(
          batch,
          weights,
          window_strides=(1, 1),
          padding="SAME",
          dimension_numbers=("NHWC", "HWIO", "NHWC"),
          feature_group_count=channels,
      )


  def max_pool(batch):
      window = (1, 2, 2, 1)
      return lax.reduce_window(batch, -jnp.inf, lax.max, window, window, "VALID")


  def edges(batch, radius):
      sobel = jnp.array([[-1.0, 0.0, 1.0], [-2.0, 0.0, 2.0], [-1.0, 0.0, 1.0]])
      blurred = filter_channels(batch, gaussian_kernel(radius, 1.0))
      gx = filter_channels(blurred, sobel)
      gy = filter_channels(blurred, sobel.T)
      return blurred, max_pool(jnp.hypot(gx, gy))


  detect = jax.jit(edges, static_argnums=1)
  blurred, pooled = detect(images, 2)

  expected = ndimage.gaussian_filter(images, (0, 1, 1, 0), mode="constant", truncate=2.0)
  assert np.allclose(blurred, expected, atol=1e-4)
  assert pooled.shape == (2, 5, 7, 3)
mistakes:
  - mistake: "The images stay uint8 while the kernel is float."
    right: "pixels.astype(np.float32) / 255"
    wrong: "pixels"
    fix: ["astype", "same dtype"]
  - mistake: "The Sobel kernel has integer entries."
    right: "[[-1.0, 0.0, 1.0], [-2.0, 0.0, 2.0], [-1.0, 0.0, 1.0]]"
    wrong: "[[-1, 0, 1], [-2, 0, 2], [-1, 0, 1]]"
    fix: ["astype", "same dtype", "float"]
  - mistake: "dimension_numbers is left out, so channels-last images are read as channels-first."
    right: "        dimension_numbers=(\"NHWC\", \"HWIO\", \"NHWC\"),\n"
    wrong: ""
    fix: ["dimension_numbers", "NHWC"]
  - mistake: "A single image is passed without a batch axis."
    right: "detect(images, 2)"
    wrong: "detect(images[0], 2)"
    fix: ["[None]", "batch", "expand_dims"]
  - mistake: "The depthwise convolution has no feature_group_count."
    right: "        feature_group_count=channels,\n"
    wrong: ""
    fix: ["feature_group_count", "input channels"]
  - mistake: "The stride is a single integer, as in PyTorch."
    right: "window_strides=(1, 1)"
    wrong: "window_strides=1"
    fix: ["(1, 1)", "tuple", "sequence"]
  - mistake: "The padding is one number per axis instead of (low, high) pairs."
    right: "padding=\"SAME\""
    wrong: "padding=(2, 2)"
    fix: ["pairs", "SAME", "(low, high)"]
  - mistake: "The radius, which sets the size of an arange, is traced."
    right: "jax.jit(edges, static_argnums=1)"
    wrong: "jax.jit(edges)"
    fix: ["static_argnums", "static_argnames"]
  - mistake: "The pooling window covers only the spatial axes."
    right: "window = (1, 2, 2, 1)"
    wrong: "window = (2, 2)"
    fix: ["(1, 2, 2, 1)", "every axis", "one entry", "each dimension"]
  - mistake: "The kernel gets its axes from unsqueeze, as in PyTorch."
    right: "kernel[:, :, None, None]"
    wrong: "kernel.unsqueeze(-1).unsqueeze(-1)"
    fix: ["expand_dims", "None"]
