id: "a5731b1a7342"
repo: patrick-kidger/equinox
slug: runtime-check-failed-outside-filter-jit
writtenBy: model
errorMessage: "{msg}\n\n\n--------------------\nAn error occurred during the runtime of your JAX program! Unfortunately you do not appear to be using `equinox.filter_jit` (perhaps you are using `jax.jit` instead?) and so further information about the error cannot be displayed. (Probably you are seeing a very large but uninformative error message right now.) Please wrap your program with `equinox.filter_jit`.\n--------------------"
errorClass: JaxRuntimeError
documentation: >-
  An `eqx.error_if` check failed inside a function whose outermost wrapper is not `eqx.filter_jit`. JAX
  reports it as a failed callback, with a long stack that is not about your mistake.
triggerScenarios: >-
  A Diffrax, Optimistix or Lineax call, or a check of your own, that fails under `jax.jit`.
solutions:
  - cause: A run-time check failed, and its reason is buried in the output.
    fix: >-
      Search the output for `_EquinoxRuntimeError:` and act on the sentence after it. Replace the outermost
      `jax.jit` by `eqx.filter_jit` to see which line made the check. That improves the report only; the
      values still need correcting.
    sign: The reason is none of the solver failures below.
    example: |
      import equinox as eqx
      import jax
      import jax.numpy as jnp

      def log_density(scale):
          scale = eqx.error_if(scale, scale <= 0, "scale must be positive")
          return -jnp.log(scale)

      raw = jnp.array(-1.0)

      # before
      jax.jit(log_density)(raw).block_until_ready()

      # after
      assert jnp.allclose(eqx.filter_jit(log_density)(jnp.exp(raw)), 1.0)
  - cause: A Diffrax solve used up its `max_steps`, which is 4096 unless you set it.
    fix: >-
      Raise it in `diffeqsolve`, to at least `(t1 - t0) / dt0` for fixed steps. If an adaptive solve fails
      at any limit, look for NaN in the vector field, or use `diffrax.Kvaerno5()` for a stiff equation.
      Without `diffeqsolve`, the limit is the `max_steps` of a Lineax solver such as `GMRES`.
    sign: The output says that the maximum number of solver steps was reached.
    when: {text: maximum number of solver steps was reached, unless: {paste: dynamiqs}}
    example: |
      import diffrax as dfx
      import jax
      import jax.numpy as jnp

      term = dfx.ODETerm(lambda t, y, args: -y)

      def final(y0, limit):
          return dfx.diffeqsolve(term, dfx.Euler(), 0, 1, 1e-4, y0, max_steps=limit).ys[-1]

      # before
      jax.jit(final, static_argnums=1)(1.0, 4096).block_until_ready()

      # after
      assert jnp.allclose(jax.jit(final, static_argnums=1)(1.0, 20_000), jnp.exp(-1.0), atol=1e-3)
  - cause: A time in `SaveAt(ts=...)` is outside the interval of the solve.
    fix: Pass `t1=ts[-1]`, and remove save times that come before `t0`.
    sign: The output says that `saveat.ts` must lie between `t0` and `t1`.
    when: {text: must lie between t0 and t1}
    example: |
      import diffrax as dfx
      import jax
      import jax.numpy as jnp

      term = dfx.ODETerm(lambda t, y, args: -y)
      ts = jnp.array([0.0, 2.0])

      @jax.jit
      def solve(ts, t1):
          return dfx.diffeqsolve(term, dfx.Euler(), 0, t1, 1e-3, 1.0, saveat=dfx.SaveAt(ts=ts)).ys

      # before
      solve(ts, 1.0).block_until_ready()

      # after
      assert jnp.allclose(solve(ts, ts[-1]), jnp.exp(-ts), atol=1e-3)
  - cause: A Dynamiqs simulation hit the step limit of its method.
    fix: >-
      Pass `method=dq.method.Tsit5(max_steps=1_000_000)` to the solve, ten times the default. Fast oscillations need many
      steps, so check the units of the Hamiltonian and the times as well.
    sign: The steps ran out in a call to Dynamiqs.
    when: {text: maximum number of solver steps was reached, paste: dynamiqs}
    only: {paste: [dynamiqs, dq.*]}
  - cause: An Optimistix iteration did not converge in time.
    fix: >-
      Give the Optimistix call a larger `max_steps` and a better first guess, at which the function is finite. In float32,
      tolerances below about `1e-6` may never be met. If it is the root finder of an implicit Diffrax solver, shorten the
      time steps instead.
    sign: The output says that the steps ran out in the nonlinear solver.
    when: {text: reached in the nonlinear solver}
    example: |
      import jax
      import jax.numpy as jnp
      import optimistix as optx

      def cube_root(a, limit):
          return optx.root_find(lambda y, a: y**3 - a, optx.Newton(1e-5, 1e-5), 100.0, a, max_steps=limit).value

      # before
      jax.jit(cube_root, static_argnums=1)(8.0, 3).block_until_ready()

      # after
      assert jnp.allclose(jax.jit(cube_root, static_argnums=1)(8.0, 50), 2.0)
  - cause: A Lineax solve, perhaps inside Optimistix or its gradient, met a singular matrix or a NaN.
    fix: >-
      Check the matrix and the vector for NaN; if they are finite, use `lineax.AutoLinearSolver(well_posed=False)`. Pass it
      as `solver` to `linear_solve`, or in Optimistix as `linear_solver` to the solver and to `ImplicitAdjoint`. A singular
      system then gets its least-squares solution, which need not satisfy the equations.
    sign: The output speaks of a linear solver and non-finite values.
    when: {text: [linear solver returned non-finite, linear solver received non-finite]}
  - cause: An Optimistix iteration ran away, or left the domain of its function.
    fix: >-
      Start closer to the solution, and keep logarithms, roots and divisions valid for every iterate, for instance by solving
      for the logarithm of a positive unknown. A higher `max_steps` does not help.
    sign: The output says that the solve diverged or met non-finite values.
    when: {text: [Nonlinear solve diverged, values detected during solve]}
references:
  - https://github.com/dynamiqs/dynamiqs/issues/962
tags: [debugging]
backgroundTag: callback-contract
