id: "c95d6fbcef47"
repo: patrick-kidger/equinox
slug: body-fun-must-keep-its-structure
writtenBy: model
errorMessage: "`body_fun` must have the same input and output structure. Difference is:\n{out}"
errorClass: ValueError
documentation: >-
  The loop behind Diffrax and Optimistix carries a state whose shapes and dtypes cannot change. In the
  message, a line with `-` shows an entry before a step and the line with `+` shows it after.
triggerScenarios: A time given as an array of shape `(1,)`, or a complex vector field with a real `y0`.
solutions:
  - cause: One step changes the shape or dtype of the state.
    fix: >-
      Make the initial value look like the `+` line, or cast the step's result to the `-` line. For Diffrax,
      compare `vector_field(t0, y0, args)` with `y0`, and check that `t0`, `t1` and `dt0` have shape `()`.
    sign: The marked lines differ in shape or precision.
    example: |
      import diffrax as dfx
      import jax.numpy as jnp

      term = dfx.ODETerm(lambda t, y, args: -y)
      ts = jnp.array([[0.0], [1.0]])

      # before
      dfx.diffeqsolve(term, dfx.Euler(), 0.0, ts[-1], 0.001, 1.0)

      # after
      sol = dfx.diffeqsolve(term, dfx.Euler(), 0.0, ts[-1, 0], 0.001, 1.0)
      assert jnp.allclose(sol.ys[-1], jnp.exp(-1.0), atol=1e-3)
  - cause: The derivative is complex, but the initial state is real.
    fix: >-
      Start from `y0.astype(complex)`, for which Diffrax warns that its support is unfinished. Or
      solve for the real and imaginary parts as two real values.
    sign: A line with `f32` or `f64` becomes `c64` or `c128`.
    when: {text: [+ y=c64*, + y=c128*], unless: {text: ['- y=c64*', '- y=c128*']}}
    only: {text: [c64*, c128*]}
    example: |
      import diffrax as dfx
      import jax.numpy as jnp

      # before
      dfx.diffeqsolve(dfx.ODETerm(lambda t, y, args: 1j * y), dfx.Euler(), 0, 1, 0.001, 1.0)

      # after
      term = dfx.ODETerm(lambda t, y, args: (-y[1], y[0]))
      real, imag = dfx.diffeqsolve(term, dfx.Euler(), 0, 1, 0.001, (1.0, 0.0)).ys
      assert jnp.allclose(real + 1j * imag, jnp.exp(1j), atol=1e-2)
tags: [control-flow]
backgroundTag: control-flow-type-mismatch
