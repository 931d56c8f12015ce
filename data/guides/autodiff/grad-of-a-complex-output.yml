id: "9a59bcff3af7"
repo: jax-ml/jax
slug: grad-of-a-complex-output
writtenBy: model
errorMessage: "{name} requires real-valued outputs (output dtype that is a sub-dtype of np.floating), but got {dtype}. For holomorphic differentiation, pass holomorphic=True. For differentiation of non-holomorphic functions involving complex outputs, use jax.vjp directly."
errorClass: TypeError
symptoms:
  - gradient fails because the loss is complex
  - cannot take grad of a function that returns complex numbers
  - loss has an imaginary part and backprop fails
documentation: >-
  The function returned a complex value. Its real and imaginary parts each have their own gradient,
  and one array can describe both only if the function is complex-differentiable, which JAX cannot
  check. The dtype decides, so an imaginary part of exactly zero is still refused.
triggerScenarios: >-
  A loss that is real in theory but complex in dtype, such as `z * z.conj()` or an expectation
  value. Output of an FFT or of `jnp.linalg.eigvals` that reaches the result.
solutions:
  - cause: The loss is real in theory, but its dtype is complex.
    fix: >-
      Return `jnp.real(result)`, or `jnp.abs(result)` if you mean its magnitude. Complex inputs and
      intermediate values are fine.
    sign: You are minimising an energy, a power or an error.
    example: |
      import jax
      import jax.numpy as jnp

      def power(x):
          spectrum = jnp.fft.fft(x)
          return jnp.vdot(spectrum, spectrum)

      signal = jnp.array([1.0, 2.0])

      # before
      jax.grad(power)(signal)

      # after
      slope = jax.grad(lambda x: jnp.real(power(x)))(signal)
      assert jnp.allclose(slope, jnp.array([4.0, 8.0]))
  - cause: You want the derivative of a function whose value really is complex.
    fix: >-
      For real inputs, use `jax.jacfwd`. For complex inputs to a complex-differentiable function,
      pass `holomorphic=True`; the answer is then silently wrong if the function uses `abs`, `conj`
      or `real`.
    sign: The imaginary part of the result matters to you.
    example: |
      import jax
      import jax.numpy as jnp

      def wave(t):
          return jnp.exp(2j * t)

      # before
      jax.grad(wave)(0.0)

      # after
      assert jnp.allclose(jax.jacfwd(wave)(0.0), 2j)
tags: [autodiff, dtypes]
backgroundTag: not-differentiable
