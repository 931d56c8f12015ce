program: |
  from functools import partial

  import jax
  import jax.numpy as jnp
  import numpy as np

  N = 6
  rng = np.random.default_rng(3)
  positions = jnp.asarray(rng.normal(size=(N, 3)))
  velocities = jnp.zeros((N, 3))
  masses = jnp.asarray(rng.uniform(0.5, 1.5, size=N))
  constants = (1.0, 0.3)


  def potential(pos, masses, constants):
      G, softening = constants
      diff = pos[:, None] - pos[None, :]
      r = jnp.sqrt(jnp.sum(diff**2, axis=-1) + softening**2)
      pair = masses[:, None] * masses[None, :] / r
      pair = jnp.fill_diagonal(pair, 0.0, inplace=False)
      return -0.5 * G * pair.sum()


  @partial(jax.jit, static_argnames=("constants", "n_steps"))
  def simulate(pos, vel, masses, dt, constants, n_steps):
      def acceleration(pos):
          force = -jax.grad(potential)(pos, masses, constants)
          return force / masses[:, None]

      def body(i, state):
          pos, vel, energies = state
          vel = vel + 0.5 * dt * acceleration(pos)
          pos = pos + dt * vel
          vel = vel + 0.5 * dt * acceleration(pos)
          kinetic = 0.5 * jnp.sum(masses * jnp.sum(vel**2, axis=1))
          energy = kinetic + potential(pos, masses, constants)
          energies = energies.at[i].set(energy)
          return pos, vel, energies

      energies = jnp.zeros(n_steps)
      return jax.lax.fori_loop(0, n_steps, body, (pos, vel, energies))


  duration, dt = 0.1, 0.01
  n_steps = round(duration / dt)
  pos, vel, energies = simulate(positions, velocities, masses, dt, constants, n_steps)

  momentum = np.asarray(masses) @ np.asarray(vel)
  assert np.abs(momentum).max() < 1e-4
  assert np.ptp(np.asarray(energies)) < 1e-2
mistakes:
  - mistake: "A static argument is a list, which cannot be hashed."
    right: "constants = (1.0, 0.3)"
    wrong: "constants = [1.0, 0.3]"
    fix: ["tuple", "hashable"]
  - mistake: "The number of steps is a float."
    right: "round(duration / dt)"
    wrong: "duration / dt"
    fix: ["int(", "integer", "//"]
  - mistake: "The number of steps, which sizes an array, is not static."
    right: "(\"constants\", \"n_steps\")"
    wrong: "(\"constants\",)"
    fix: ["static_argnames", "static_argnums"]
  - mistake: "The array of masses is declared static."
    right: "(\"constants\", \"n_steps\")"
    wrong: "(\"masses\", \"constants\", \"n_steps\")"
    fix: ["remove", "not static", "traced", "out of static"]
  - mistake: "fill_diagonal is used in place, as in NumPy."
    right: "pair = jnp.fill_diagonal(pair, 0.0, inplace=False)"
    wrong: "jnp.fill_diagonal(pair, 0.0)"
    fix: ["inplace=False", ".at["]
  - mistake: "The body of fori_loop does not take the index first."
    right: "def body(i, state):"
    wrong: "def body(state, i):"
    fix: ["order", "index first", "(i, ", "swap"]
  - mistake: "The masses do not broadcast against the forces."
    right: "force / masses[:, None]"
    wrong: "force / masses"
    fix: ["[:, None]", "newaxis", "expand_dims"]
  - mistake: "NumPy's sqrt is applied to a traced array."
    right: "jnp.sqrt("
    wrong: "np.sqrt("
    fix: ["jnp.", "jax.numpy"]
  - mistake: "The energies are appended to, so the carry grows in the loop."
    right: "energies = energies.at[i].set(energy)"
    wrong: "energies = jnp.append(energies, energy)"
    fix: ["preallocate", ".at[", "same shape", "scan"]
  - mistake: "The step count is computed with jnp and so is an array, passed as a static argument."
    right: "round(duration / dt)"
    wrong: "jnp.round(duration / dt).astype(int)"
    fix: ["int(", ".item()", "Python int"]
