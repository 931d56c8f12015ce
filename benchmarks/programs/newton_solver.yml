program: |
  from functools import partial

  import jax
  import jax.numpy as jnp
  import numpy as np
  from jax import lax


  def equations(v, radius):
      x, y, z = v
      return jnp.array([x**2 + y**2 + z**2 - radius**2, x - y, jnp.exp(z) - 1.0])


  @partial(jax.jit, static_argnums=0)
  def newton(f, x0, radius, tol=1e-5, max_iter=20):
      def not_done(state):
          x, error, i = state
          return (error > tol) & (i < max_iter)

      def iterate(state):
          x, error, i = state
          residual = f(x, radius)
          jacobian = jax.jacfwd(f)(x, radius)
          delta = jnp.linalg.solve(jacobian, residual)
          size = jnp.linalg.norm(delta)
          delta = lax.cond(size > 1.0, lambda d: d / size, lambda d: d, delta)
          x = x - delta
          error = jnp.max(jnp.abs(f(x, radius)))
          return x, error, i + 1

      start = (x0, jnp.inf, 0)
      x, error, count = lax.while_loop(not_done, iterate, start)
      return x, count


  def first_coordinate(radius):
      root, _ = newton(equations, guess, radius)
      return root[0]


  guess = jnp.array([1.0, 2.0, 1.0])
  root, count = newton(equations, guess, 2.0)
  slope = jax.jacfwd(first_coordinate)(2.0)

  assert count < 20
  assert np.allclose(root, [np.sqrt(2), np.sqrt(2), 0.0], atol=1e-4)
  assert abs(slope - 1 / np.sqrt(2)) < 1e-2
mistakes:
  - mistake: "The loop's condition joins traced values with Python's and."
    right: "(error > tol) & (i < max_iter)"
    wrong: "error > tol and i < max_iter"
    fix: ["&", "logical_and"]
  - mistake: "A function is passed to jit without being static."
    right: "@partial(jax.jit, static_argnums=0)"
    wrong: "@jax.jit"
    fix: ["static_argnums", "static_argnames", "Partial"]
  - mistake: "Reverse-mode grad is taken through a while_loop."
    right: "jax.jacfwd(first_coordinate)"
    wrong: "jax.grad(first_coordinate)"
    fix: ["scan", "jacfwd", "forward", "custom_root"]
  - mistake: "The initial guess has integer entries."
    right: "jnp.array([1.0, 2.0, 1.0])"
    wrong: "jnp.array([1, 2, 1])"
    fix: ["float", "astype"]
  - mistake: "grad is used for the Jacobian of a vector function."
    right: "jax.jacfwd(f)(x, radius)"
    wrong: "jax.grad(f)(x, radius)"
    fix: ["jacobian", "jacfwd", "jacrev"]
  - mistake: "cond is given values instead of functions."
    right: "lambda d: d / size, lambda d: d, delta)"
    wrong: "delta / size, delta)"
    fix: ["lambda", "where", "callable"]
  - mistake: "The error is left as a vector, while it starts as a scalar."
    right: "jnp.max(jnp.abs(f(x, radius)))"
    wrong: "jnp.abs(f(x, radius))"
    fix: ["same shape", "max", "norm", "scalar"]
  - mistake: "The loop's body does not return the counter."
    right: "return x, error, i + 1"
    wrong: "return x, error"
    fix: ["same structure", "same number", "every", "same length"]
  - mistake: "The equations return a Python list instead of an array."
    right: "jnp.array([x**2 + y**2 + z**2 - radius**2, x - y, jnp.exp(z) - 1.0])"
    wrong: "[x**2 + y**2 + z**2 - radius**2, x - y, jnp.exp(z) - 1.0]"
    fix: ["jnp.array", "stack", "asarray"]
  - mistake: "The loop's condition takes the state as three arguments rather than one tuple."
    right: "def not_done(state):\n        x, error, i = state"
    wrong: "def not_done(x, error, i):"
    fix: ["one argument", "single", "unpack", "tuple"]
