id: matrix-product-is-imprecise-on-gpu
repo: jax-ml/jax
slug: matrix-product-is-imprecise-on-gpu
writtenBy: model
title: A matrix product is less precise on the GPU than on the CPU
symptoms:
  - matmul, dot or einsum is only right to three digits
  - GPU and CPU results differ by 1e-3
  - tests pass on CPU but fail on A100, H100 or RTX 3090
  - float32 convolution is inaccurate on TPU
  - TF32 or tensorfloat32 rounding error
  - multiplying by the identity matrix changes the values
  - pairwise distances are wrong or negative
  - numbers differ between my laptop and the graphics card
  - dense layer output depends on the hardware
  - tensor cores lose accuracy
  - bf16 matmul drops small terms
documentation: >-
  By default JAX lets an accelerator round the float32 inputs of matrix products and convolutions to a shorter format.
  That is TensorFloat-32 on NVIDIA GPUs from Ampere on, and bfloat16 on TPUs. The result still has the dtype float32.
diagnostic:
  text: >-
    Run this on the accelerator, with your own two matrices. If `highest` brings the error down to about 1e-6, the
    default precision is the cause. If both lines are alike, as they always are on a CPU, look at the dtype and at the
    formula around the product.
  setup: |
    import jax.numpy as jnp
    import numpy as np

    a = jnp.linspace(0.1, 1.0, 64).reshape(8, 8).astype(jnp.bfloat16)
    b = a.T
  code: |
    exact = np.asarray(a, np.float64) @ np.asarray(b, np.float64)
    for precision in "default", "highest":
        got = jnp.matmul(a, b, precision=precision)
        error = abs(np.asarray(got, np.float64) - exact).max() / abs(exact).max()
        print(precision, got.dtype, f"relative error {error:.0e}")
solutions:
  - cause: >-
      The product runs at the default precision, which is TensorFloat-32 on a recent GPU and bfloat16 on a TPU.
    sign: >-
      The dtype is float32, and the error is far smaller with `highest`.
    fix: >-
      Pass `precision="highest"` to `jnp.matmul`, `jnp.dot` or `jnp.einsum`, or call
      `jax.config.update("jax_default_matmul_precision", "highest")` for the whole program. The option also covers the
      `@` operator and convolutions, and makes them slower. On a GPU, `"high"` still means TensorFloat-32.
    needs: a GPU or a TPU
  - cause: >-
      The inputs are bfloat16 or float16, so the result is rounded to that type whatever `precision` says.
    sign: >-
      Both lines show a 16-bit dtype and the same error.
    fix: >-
      Pass `preferred_element_type=jnp.float32` to get the result in float32. Digits that the inputs have already lost
      stay lost, so keep them in float32 if those matter.
    example: |
      import jax.numpy as jnp

      a = jnp.array([[100.0, 0.125]], jnp.bfloat16)
      b = jnp.ones((2, 1), jnp.bfloat16)

      # before
      product = jnp.matmul(a, b, precision="highest")
      assert product.item() == 100.125, f"the product is {product.item()}, not 100.125"

      # after
      product = jnp.matmul(a, b, precision="highest", preferred_element_type=jnp.float32)
      assert product.item() == 100.125, f"the product is {product.item()}, not 100.125"
  - cause: >-
      The formula subtracts large products that nearly cancel, as in squared distances expanded into dot products.
    sign: >-
      The product's own error is small, but the final result is wrong, most of all for points far from the origin.
    fix: >-
      Subtract the mean with `x - x.mean(axis=0)` before the product, which leaves distances unchanged. Points that
      are very close compared with the spread of the data need `((x[:, None] - x) ** 2).sum(-1)`, which can take more
      memory.
    example: |
      import jax.numpy as jnp

      x = jnp.array([[5000.0, 5000.0], [5000.5, 5000.0]])

      def squared_distances(x):
          norms = (x**2).sum(axis=1)
          return norms[:, None] + norms - 2 * jnp.matmul(x, x.T, precision="highest")

      # before
      d = squared_distances(x)[0, 1]
      assert abs(d - 0.25) < 1e-4, f"the squared distance is {d}, not 0.25"

      # after
      d = squared_distances(x - x.mean(axis=0))[0, 1]
      assert abs(d - 0.25) < 1e-4, f"the squared distance is {d}, not 0.25"
references:
  - https://github.com/jax-ml/jax/issues/11628
  - https://github.com/jax-ml/jax/issues/12008
  - https://github.com/jax-ml/jax/issues/19444
tags: [gpu, numerics, linalg]
backgroundTag: wrong-numbers
