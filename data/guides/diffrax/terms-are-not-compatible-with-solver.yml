id: "3696ebcf9879"
repo: patrick-kidger/diffrax
slug: terms-are-not-compatible-with-solver
writtenBy: model
errorMessage: "Terms are not compatible with solver! Got:\n{pretty_term}\nbut expected:\n{pretty_expected}\nNote that terms are checked recursively: if you scroll up you may find a root-cause error that is more specific."
errorClass: TermAndSolverIncompatible
symptoms:
  - diffeqsolve rejects my ODE function
  - forgot to wrap the right-hand side in ODETerm
  - SDE method does not accept my drift and diffusion
documentation: >-
  Each solver expects a certain arrangement of terms, shown after "but expected". Diffrax 0.7.2 raises
  this only for such a mismatch. Earlier releases also raise it when your vector field itself fails, with
  the real error further up.
triggerScenarios: >-
  A bare function in place of a term, drift and diffusion in a tuple, or a solver made for another kind
  of equation.
solutions:
  - cause: The vector field is not wrapped in a term.
    fix: Pass `diffrax.ODETerm(f)` as the first argument, with `f(t, y, args)`.
    sign: What stands after "Got" is not a term.
    when: {text: but expected, unless: {text: '*Term('}}
    example: |
      import diffrax as dfx
      import jax.numpy as jnp

      def decay(t, y, args):
          return -y

      # before
      dfx.diffeqsolve(decay, dfx.Heun(), 0, 1, 0.01, 1.0)

      # after
      sol = dfx.diffeqsolve(dfx.ODETerm(decay), dfx.Heun(), 0, 1, 0.01, 1.0)
      assert jnp.allclose(sol.ys[-1], jnp.exp(-1.0), atol=1e-3)
  - cause: Drift and diffusion were passed as a tuple.
    fix: Add them with `diffrax.MultiTerm(drift, diffusion)`.
    sign: >-
      "Got" starts with a parenthesis and lists a `ControlTerm`.
    when: {text: ['Got: ( ODETerm', 'Got: (ODETerm'], value: pretty_term, holds: ControlTerm}
    only: {text: [ControlTerm, '*DiffusionTerm']}
    example: |
      import diffrax as dfx
      import jax
      import jax.numpy as jnp

      path = dfx.VirtualBrownianTree(0, 1, 1e-2, (), jax.random.key(0))
      drift = dfx.ODETerm(lambda t, y, args: 1.0)
      noise = dfx.ControlTerm(lambda t, y, args: 1.0, path)

      # before
      dfx.diffeqsolve((drift, noise), dfx.Euler(), 0, 1, 0.25, 0.0)

      # after
      sol = dfx.diffeqsolve(dfx.MultiTerm(drift, noise), dfx.Euler(), 0, 1, 0.25, 0.0)
      assert jnp.allclose(sol.ys[-1], 1 + path.evaluate(0.0, 1.0), atol=1e-4)
  - cause: The solver needs a Lévy area that the Brownian motion does not supply.
    fix: >-
      Build the path with `levy_area=diffrax.SpaceTimeLevyArea`, or with
      `diffrax.SpaceTimeTimeLevyArea` if the message names that.
    sign: The expected type mentions a Lévy area, and yours has `BrownianIncrement`.
    when:
      text: BrownianIncrement
      value: pretty_expected
      holds: ['*SpaceTimeLevyArea', '*SpaceTimeTimeLevyArea']
      unless: {text: ['Got: ( ODETerm', 'Got: (ODETerm']}
    only: {text: '*LevyArea'}
    example: |
      import diffrax as dfx
      import jax
      import jax.numpy as jnp

      def solve(path):
          noise = dfx.ControlTerm(lambda t, y, args: 1.0, path)
          terms = dfx.MultiTerm(dfx.ODETerm(lambda t, y, args: 1.0), noise)
          return dfx.diffeqsolve(terms, dfx.ShARK(), 0, 1, 0.25, 0.0).ys[-1]

      key = jax.random.key(0)

      # before
      solve(dfx.VirtualBrownianTree(0, 1, 0.1, (), key))

      # after
      path = dfx.VirtualBrownianTree(0, 1, 0.1, (), key, levy_area=dfx.SpaceTimeLevyArea)
      assert jnp.allclose(solve(path), 1 + path.evaluate(0.0, 1.0), atol=1e-4)
  - cause: The solver needs two terms and was given one.
    fix: >-
      For a single `ODETerm`, use `diffrax.Tsit5()`, or `diffrax.Kvaerno5()` if it is stiff. The KenCarp
      solvers take `MultiTerm(explicit, implicit)`, and `SemiImplicitEuler` takes a pair of terms with
      a pair of states.
    sign: '"Got" is one `ODETerm`, and two terms are expected.'
    when: {text: 'Got: ODETerm', value: pretty_expected, holds: [MultiTerm, 'AbstractTerm, diffrax.AbstractTerm']}
    example: |
      import diffrax as dfx
      import jax.numpy as jnp

      term = dfx.ODETerm(lambda t, y, args: -y)
      controller = dfx.PIDController(rtol=1e-5, atol=1e-5)

      # before
      dfx.diffeqsolve(term, dfx.KenCarp3(), 0, 1, 0.1, 1.0, stepsize_controller=controller)

      # after
      sol = dfx.diffeqsolve(term, dfx.Tsit5(), 0, 1, 0.1, 1.0, stepsize_controller=controller)
      assert jnp.allclose(sol.ys[-1], jnp.exp(-1.0), atol=1e-3)
  - cause: The vector field raised an error of its own, which an older Diffrax reports this way.
    fix: >-
      Call `f(t0, y0, args)` yourself and fix the error that it gives, which is also the first one
      in the traceback.
    sign: An `ODETerm` was given, and any term would do.
    when: {text: 'Got: ODETerm', paste: 'but expected: diffrax.AbstractTerm Note'}
    only: {text: '*Term('}
references:
  - https://github.com/patrick-kidger/diffrax/issues/719
  - https://github.com/patrick-kidger/diffrax/issues/681
tags: [solvers]
backgroundTag: diffrax-compatibility
