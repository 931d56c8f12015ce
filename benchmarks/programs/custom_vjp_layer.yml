program: |
  import jax
  import jax.numpy as jnp
  import numpy as np


  @jax.custom_jvp
  def softplus(x):
      return jnp.logaddexp(x, 0.0)


  @softplus.defjvp
  def softplus_jvp(primals, tangents):
      (x,) = primals
      (x_dot,) = tangents
      return softplus(x), jax.nn.sigmoid(x) * x_dot


  @jax.custom_vjp
  def dense(w, b, x):
      return x @ w + b


  def dense_fwd(w, b, x):
      return dense(w, b, x), (w, x)


  def dense_bwd(residuals, g):
      w, x = residuals
      dw = x.T @ g
      db = g.sum(axis=0)
      dx = g @ w.T
      return dw, db, dx


  dense.defvjp(dense_fwd, dense_bwd)


  def loss(w, b, x):
      return jnp.mean(softplus(dense(w, b, x)) ** 2)


  def reference(w, b, x):
      return jnp.mean(jax.nn.softplus(x @ w + b) ** 2)


  rng = np.random.default_rng(0)
  w = jnp.asarray(rng.normal(size=(6, 4)))
  b = jnp.asarray(rng.normal(size=4))
  x = jnp.asarray(rng.normal(size=(10, 6)))

  grads = jax.jit(jax.grad(loss, argnums=(0, 1, 2)))(w, b, x)
  expected = jax.jit(jax.grad(reference, argnums=(0, 1, 2)))(w, b, x)
  _, slope = jax.jvp(softplus, (b,), (jnp.ones_like(b),))

  assert all(np.allclose(g, e, atol=1e-5) for g, e in zip(grads, expected))
  assert np.allclose(slope, 1 / (1 + np.exp(-np.asarray(b))), atol=1e-5)
mistakes:
  - mistake: "The forward rule returns no residuals."
    right: "return dense(w, b, x), (w, x)"
    wrong: "return dense(w, b, x)"
    fix: ["residuals", "pair"]
  - mistake: "The backward rule returns no gradient for the input."
    right: "return dw, db, dx"
    wrong: "return dw, db"
    fix: ["one per", "each argument", "None", "for each"]
  - mistake: "The gradient of the bias is not summed over the batch."
    right: "db = g.sum(axis=0)"
    wrong: "db = g"
    fix: ["sum", "same shape"]
  - mistake: "defvjp is never called."
    right: "dense.defvjp(dense_fwd, dense_bwd)\n"
    wrong: ""
    fix: ["defvjp", "defvjp(fwd, bwd)"]
  - mistake: "The JVP rule returns only the tangent."
    right: "return softplus(x), jax.nn.sigmoid(x) * x_dot"
    wrong: "return jax.nn.sigmoid(x) * x_dot"
    fix: ["pair", "primal_out", "primal output"]
  - mistake: "The tuple of primals is not unpacked."
    right: "(x,) = primals"
    wrong: "x = primals"
    fix: ["unpack", "primals[0]", "x, ="]
  - mistake: "The backward rule takes the cotangent before the residuals."
    right: "def dense_bwd(residuals, g):"
    wrong: "def dense_bwd(g, residuals):"
    fix: ["order", "residuals first", "(res", "swap"]
  - mistake: "jvp is given bare arrays instead of tuples."
    right: "(b,), (jnp.ones_like(b),))"
    wrong: "b, jnp.ones_like(b))"
    fix: ["tuple", "(x,)"]
  - mistake: "Forward-mode differentiation is applied to a custom_vjp function."
    right: "jax.grad(loss, "
    wrong: "jax.jacfwd(loss, "
    fix: ["custom_jvp", "jacrev", "reverse"]
  - mistake: "argnums counts from 1."
    right: "loss, argnums=(0, 1, 2)"
    wrong: "loss, argnums=(1, 2, 3)"
    fix: ["argnums", "from 0", "zero"]
