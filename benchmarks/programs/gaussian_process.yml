program: |
  import jax
  import jax.numpy as jnp
  import numpy as np
  from jax.scipy.linalg import cho_solve, solve_triangular

  rng = np.random.default_rng(0)
  x_train = np.linspace(-3, 3, 14).reshape(-1, 1)
  y_train = np.sin(x_train[:, 0]) + 0.02 * rng.normal(size=14)
  x_test = np.linspace(-2, 2, 6)[:, None]


  def kernel(params, a, b):
      diff = a[:, None, :] - b[None, :, :]
      sq_dist = jnp.sum(diff**2, axis=-1)
      scale = jnp.exp(params["log_scale"])
      return jnp.exp(params["log_var"] - 0.5 * sq_dist / scale**2)


  def factor(params, x):
      noise = jnp.exp(params["log_noise"]) * jnp.eye(x.shape[0])
      return jnp.linalg.cholesky(kernel(params, x, x) + noise)


  def neg_log_likelihood(params, x, y):
      L = factor(params, x)
      alpha = cho_solve((L, True), y)
      log_det = 2 * jnp.sum(jnp.log(jnp.diag(L)))
      return 0.5 * (jnp.dot(y, alpha) + log_det + len(y) * jnp.log(2 * jnp.pi))


  @jax.jit
  def predict(params, x, y, x_new):
      L = factor(params, x)
      cross = kernel(params, x, x_new)
      mean = cross.T @ cho_solve((L, True), y)
      v = solve_triangular(L, cross, lower=True)
      variance = jnp.exp(params["log_var"]) - jnp.sum(v**2, axis=0)
      return mean, jnp.sqrt(jnp.maximum(variance, 0.0))


  params = {"log_scale": 0.0, "log_var": 0.0, "log_noise": -4.0}
  objective = jax.jit(jax.value_and_grad(neg_log_likelihood))
  values = []
  for _ in range(8):
      value, grads = objective(params, x_train, y_train)
      params = {name: params[name] - 0.02 * grads[name] for name in params}
      values.append(float(value))

  mean, std = predict(params, x_train, y_train, x_test)
  assert values[-1] < values[0]
  assert np.allclose(mean, np.sin(x_test[:, 0]), atol=0.1)
mistakes:
  - mistake: "The test inputs are a vector, without a feature axis."
    right: "np.linspace(-2, 2, 6)[:, None]"
    wrong: "np.linspace(-2, 2, 6)"
    fix: ["[:, None]", "reshape", "add an axis", "newaxis"]
  - mistake: "The targets are a column, of shape (n, 1)."
    right: "np.sin(x_train[:, 0]) + 0.02 * rng.normal(size=14)"
    wrong: "np.sin(x_train) + 0.02 * rng.normal(size=(14, 1))"
    fix: ["ravel", "squeeze", "[:, 0]", "transpose"]
  - mistake: "A hyperparameter starts as a Python int."
    right: "\"log_noise\": -4.0"
    wrong: "\"log_noise\": -4"
    fix: ["float", "1.0"]
  - mistake: "cho_solve is given the factor alone instead of (factor, lower)."
    right: "alpha = cho_solve((L, True), y)"
    wrong: "alpha = cho_solve(L, y)"
    fix: ["(L, True)", "cho_factor", "tuple", "lower"]
  - mistake: "SciPy's solvers are imported instead of JAX's."
    right: "from jax.scipy.linalg import"
    wrong: "from scipy.linalg import"
    fix: ["jax.scipy", "jax.scipy.linalg"]
  - mistake: "jnp.max is used for an elementwise maximum."
    right: "jnp.maximum(variance, 0.0)"
    wrong: "jnp.max(variance, 0.0)"
    fix: ["maximum", "clip"]
  - mistake: "The cross-covariance is built with its arguments swapped."
    right: "kernel(params, x, x_new)"
    wrong: "kernel(params, x_new, x)"
    fix: ["transpose", ".T", "swap"]
  - mistake: "The name of the kernel is kept among the parameters that are traced."
    right: "params = {\"log_scale\""
    wrong: "params = {\"kernel\": \"rbf\", \"log_scale\""
    fix: ["static", "string", "out of"]
  - mistake: "solve_triangular is looked for in jnp.linalg."
    right: "v = solve_triangular("
    wrong: "v = jnp.linalg.solve_triangular("
    fix: ["jax.scipy.linalg", "triangular_solve"]
  - mistake: "grad is used where both value and gradient are unpacked."
    right: "jax.value_and_grad("
    wrong: "jax.grad("
    fix: ["value_and_grad", "only the gradient"]
