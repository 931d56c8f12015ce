program: |
  import diffrax
  import jax
  import jax.numpy as jnp
  import numpy as np
  import optax

  ts = np.linspace(0.0, 2.0, 10, dtype=np.float32)
  true_a, true_b = 1.2, 0.5
  first = np.exp(-true_a * ts)
  second = true_a / (true_b - true_a) * (np.exp(-true_a * ts) - np.exp(-true_b * ts))
  observed = np.stack([first, second], axis=1)


  def vector_field(t, y, args):
      absorption, elimination = args
      gut, blood = y
      return jnp.array([-absorption * gut, absorption * gut - elimination * blood])


  def simulate(rates):
      term = diffrax.ODETerm(vector_field)
      solver = diffrax.Heun()
      y0 = jnp.array([1.0, 0.0])
      saveat = diffrax.SaveAt(ts=ts)
      solution = diffrax.diffeqsolve(
          term, solver, t0=0.0, t1=2.0, dt0=0.125, y0=y0, args=rates, saveat=saveat,
          adjoint=diffrax.ForwardMode(), max_steps=32,
      )
      return solution.ys


  def residuals(rates):
      predicted = simulate(rates)
      errors = (predicted - observed).ravel()
      return errors, errors


  @jax.jit
  def gauss_newton_step(rates):
      jacobian, errors = jax.jacfwd(residuals, has_aux=True)(rates)
      delta = jnp.linalg.solve(jacobian.T @ jacobian, -jacobian.T @ errors)
      return optax.apply_updates(rates, delta), jnp.mean(errors**2)


  rates = np.array([0.8, 0.8], dtype=np.float32)
  for _ in range(6):
      rates, loss = gauss_newton_step(rates)

  assert loss < 1e-4
  assert np.allclose(rates, [true_a, true_b], atol=0.03)
mistakes:
- mistake: The vector field lacks the args parameter, as for SciPy.
  right: "def vector_field(t, y, args):\n    absorption, elimination = args"
  wrong: "def vector_field(t, y):\n    absorption, elimination = 1.2, 0.5"
  fix:
  - (t, y, args)
  - three arguments
- mistake: The vector field takes (y, t), in the order of odeint.
  right: 'def vector_field(t, y, args):'
  wrong: 'def vector_field(y, t, args):'
  fix:
  - (t, y, args)
  - order
- mistake: The vector field returns a list, while the state is an array.
  right: jnp.array([-absorption * gut, absorption * gut - elimination * blood])
  wrong: '[-absorption * gut, absorption * gut - elimination * blood]'
  fix:
  - jnp.array
  - jnp.stack
  - same structure
- mistake: The function is not wrapped in ODETerm.
  right: term = diffrax.ODETerm(vector_field)
  wrong: term = vector_field
  fix:
  - ODETerm
  - diffrax.ODETerm(
- mistake: The solver class is passed rather than an instance.
  right: diffrax.Heun()
  wrong: diffrax.Heun
  fix:
  - instance
  - Heun()
  - Tsit5()
  - parenthes
- mistake: The save times go beyond t1.
  right: t1=2.0
  wrong: t1=1.5
  fix:
  - t1
  - between
- mistake: The step is too small for max_steps.
  right: dt0=0.125
  wrong: dt0=0.01
  fix:
  - max_steps
  - dt0
- mistake: dt0 is None without an adaptive step size controller.
  right: dt0=0.125
  wrong: dt0=None
  fix:
  - PIDController
  - dt0
- mistake: Forward-mode differentiation is used with the default adjoint.
  right: adjoint=diffrax.ForwardMode(), max_steps
  wrong: max_steps
  fix:
  - ForwardMode
  - jacrev
  - DirectAdjoint
- mistake: The observations are laid out as (state, time), as solve_ivp returns them.
  right: np.stack([first, second], axis=1)
  wrong: np.stack([first, second])
  fix:
  - transpose
  - .T
  - axis
