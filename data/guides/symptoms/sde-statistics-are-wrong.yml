id: sde-statistics-are-wrong
repo: patrick-kidger/diffrax
slug: sde-statistics-are-wrong
writtenBy: model
title: Simulated SDE paths have the wrong mean or variance
symptoms:
  - Euler and Heun give different answers for the same SDE
  - geometric Brownian motion drifts too high
  - all sample paths are identical
  - noise is the same in every dimension
  - Diffrax results differ from torchsde or from the analytic moments
  - Ornstein-Uhlenbeck or Langevin variance is off
  - Ito versus Stratonovich bias
  - stochastic simulation has too little spread
  - Brownian increments are too smooth
  - Monte Carlo option price is biased
  - diffusion components are perfectly correlated
documentation: >-
  In Diffrax the solver decides whether an SDE is read in the Itô or the Stratonovich sense, and the Brownian
  motion object decides all of the noise. Its key, shape and tolerance are not checked against the process that
  you meant.
diagnostic:
  text: >-
    Run this with your solver, Brownian motion `bm`, step `dt0` and the final states `ys` of many paths. The
    squared increments should add up to about the elapsed time, so their ratio should be near 1. Compare the
    solver's calculus and the shape of the noise with your equation.
  setup: |
    import diffrax
    import jax
    import jax.numpy as jnp

    solver, t0, dt0 = diffrax.Heun(), 0.0, 0.01
    bm = diffrax.VirtualBrownianTree(t0, 1.0, tol=0.25, shape=(), key=jax.random.key(0))
    ys = jax.vmap(lambda y0: y0 + bm.evaluate(t0, 1.0))(jnp.zeros(8))
  code: |
    print("Ito solver:", isinstance(solver, diffrax.AbstractItoSolver))
    print("distinct paths:", len(jnp.unique(ys, axis=0)), "of", len(ys))
    dw = jax.vmap(lambda t: bm.evaluate(t, t + dt0))(t0 + dt0 * jnp.arange(99))
    print("shape of the noise:", dw.shape[1:])
    print(f"squared increments / time: {jnp.mean(dw**2) / dt0:.1f}")
solutions:
  - cause: >-
      The equation is an Itô SDE whose noise depends on the state, but the solver, such as `Heun`, converges to
      the Stratonovich solution.
    sign: >-
      The solver is not an Itô solver, and smaller steps do not remove the bias.
    fix: >-
      Use `diffrax.Euler()`, or `diffrax.ItoMilstein()` if the noise is commutative. To keep a Stratonovich
      solver for a scalar equation with diffusion `g`, subtract `0.5 * g * dg/dy` from the drift. With additive
      noise the two readings agree.
    example: |
      import diffrax
      import jax

      def mean_at_end(solver):
          def path(key):
              bm = diffrax.VirtualBrownianTree(0.0, 1.0, tol=0.01, shape=(), key=key)
              term = diffrax.ControlTerm(lambda t, y, args: y, bm)  # dy = y dW keeps its mean
              return diffrax.diffeqsolve(term, solver, 0.0, 1.0, 0.05, 1.0).ys[-1]

          return jax.vmap(path)(jax.random.split(jax.random.key(0), 1000)).mean()

      # before
      mean = mean_at_end(diffrax.Heun())
      assert abs(mean - 1.0) < 0.15, f"the mean is {mean:.2f}, not 1"

      # after
      mean = mean_at_end(diffrax.Euler())
      assert abs(mean - 1.0) < 0.15, f"the mean is {mean:.2f}, not 1"
  - cause: >-
      All paths share one Brownian motion, because its key is the same in every solve.
    sign: >-
      There is one distinct path among those with the same initial state.
    fix: >-
      Build the `VirtualBrownianTree` inside the function that you map, and `jax.vmap` it over
      `jax.random.split(key, n)`.
    example: |
      import diffrax
      import jax
      import jax.numpy as jnp

      def path(y0, key):
          bm = diffrax.VirtualBrownianTree(0.0, 1.0, tol=0.05, shape=(), key=key)
          term = diffrax.ControlTerm(lambda t, y, args: 1.0, bm)
          return diffrax.diffeqsolve(term, diffrax.Euler(), 0.0, 1.0, 0.125, y0).ys[-1]

      y0, key = jnp.zeros(1000), jax.random.key(0)

      # before
      ys = jax.vmap(path, in_axes=(0, None))(y0, key)
      assert abs(ys.var() - 1.0) < 0.15, f"the variance is {ys.var():.2f}, not 1"

      # after
      ys = jax.vmap(path)(y0, jax.random.split(key, 1000))
      assert abs(ys.var() - 1.0) < 0.15, f"the variance is {ys.var():.2f}, not 1"
  - cause: >-
      The Brownian motion has `shape=()`, so one noise source drives all components of the state.
    sign: >-
      The noise has the shape `()`, and components that should be independent move together.
    fix: >-
      Use `shape=(d,)` and return a `(d, d)` diffusion matrix, such as `jnp.diag(sigma)`. For a large state,
      return `lineax.DiagonalLinearOperator(sigma)`, which does not build the matrix.
    example: |
      import diffrax
      import jax
      import jax.numpy as jnp

      def covariance(shape, diffusion):
          def path(key):
              bm = diffrax.VirtualBrownianTree(0.0, 1.0, tol=0.05, shape=shape, key=key)
              term = diffrax.ControlTerm(lambda t, y, args: diffusion, bm)
              return diffrax.diffeqsolve(term, diffrax.Euler(), 0.0, 1.0, 0.125, jnp.zeros(2)).ys[-1]

          return jnp.cov(jax.vmap(path)(jax.random.split(jax.random.key(0), 1000)).T)

      sigma = jnp.ones(2)

      # before
      cov = covariance((), sigma)
      assert jnp.allclose(cov, jnp.eye(2), atol=0.15), f"the components have the covariance {cov[0, 1]:.2f}, not 0"

      # after
      cov = covariance((2,), jnp.diag(sigma))
      assert jnp.allclose(cov, jnp.eye(2), atol=0.15), f"the components have the covariance {cov[0, 1]:.2f}, not 0"
  - cause: >-
      The `tol` of `VirtualBrownianTree` is larger than the solver's step, so the increments do not have the
      statistics of Brownian motion.
    sign: >-
      The ratio of squared increments to time is far below 1.
    fix: >-
      Set `tol` below the smallest step, for example to `dt0 / 2`. With adaptive steps, also set `dtmin` on the
      controller. A smaller `tol` makes each evaluation of the tree slower.
    example: |
      import diffrax
      import jax

      def variance(tol):
          def path(key):
              bm = diffrax.VirtualBrownianTree(0.0, 1.0, tol=tol, shape=(), key=key)
              drift = diffrax.ODETerm(lambda t, y, args: -10.0 * y)
              terms = diffrax.MultiTerm(drift, diffrax.ControlTerm(lambda t, y, args: 20.0**0.5, bm))
              return diffrax.diffeqsolve(terms, diffrax.Euler(), 0.0, 1.0, 0.01, 0.0).ys[-1]

          return jax.vmap(path)(jax.random.split(jax.random.key(0), 1000)).var()

      # before
      var = variance(tol=0.5)
      assert abs(var - 1.0) < 0.2, f"the stationary variance is {var:.2f}, not 1"

      # after
      var = variance(tol=0.005)
      assert abs(var - 1.0) < 0.2, f"the stationary variance is {var:.2f}, not 1"
references:
  - https://github.com/patrick-kidger/diffrax/issues/228
  - https://github.com/patrick-kidger/diffrax/issues/473
tags: [solvers, random]
backgroundTag: wrong-numbers
