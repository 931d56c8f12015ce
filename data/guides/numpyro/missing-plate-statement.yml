id: "033342fe70b3"
repo: pyro-ppl/numpyro
slug: missing-plate-statement
writtenBy: model
errorMessage: "Missing a plate statement for batch dimension {dim} at site '{name}'. You can use `numpyro.util.format_shapes` utility to check shapes at all sites of your model."
symptoms:
  - NumPyro complains about an undeclared batch axis
  - vector of coefficients sampled outside a plate fails
  - column of observations makes an n by n likelihood
documentation: >-
  A sample site has a batch dimension that no `numpyro.plate` declares. Dimension -1 is the last
  one. This is an error when discrete variables are enumerated. Otherwise it is a warning, and often
  reveals an accidental broadcast that counts each observation many times.
solutions:
  - cause: A column of shape (n, 1) meets a vector of shape (n,), making an n by n likelihood.
    fix: >-
      Flatten the column with `y[:, 0]` or `.squeeze(-1)`, so that the parameters and `obs` both
      have shape (n,). Do not add a plate for this dimension: the fit would run and be wrong.
    sign: The dimension is -2, though your data have one value per row.
    only: {unless: {text: dimension -1}}
    example: |
      import jax
      import jax.numpy as jnp
      import numpyro
      import numpyro.distributions as dist
      from numpyro.infer import Trace_ELBO

      def model(y):
          mu = numpyro.sample("mu", dist.Normal())
          with numpyro.plate("rows", 2):
              numpyro.sample("y", dist.Normal(mu, 1.0), obs=y)

      def loss(y):
          guide = lambda y: numpyro.sample("mu", dist.Delta(0.0))
          return Trace_ELBO().loss(jax.random.key(0), {}, model, guide, y)

      y = jnp.zeros((2, 1))

      # before
      loss(y)

      # after
      assert jnp.isclose(loss(y[:, 0]), 1.5 * jnp.log(2 * jnp.pi))  # three standard normals at 0
  - cause: The site really has that dimension, such as one value per feature, and it is undeclared.
    fix: >-
      Call `.to_event(1)` on the distribution to make its last axis an event dimension, or add
      `numpyro.plate(name, size, dim=...)` for it. Outer plates take the dimensions -2, -3 and so on.
    sign: The data or parameters are a matrix on purpose.
    example: |
      import jax
      import jax.numpy as jnp
      import numpyro
      import numpyro.distributions as dist
      from numpyro.infer import Trace_ELBO

      def model(likelihood):
          with numpyro.plate("rows", 2):
              numpyro.sample("y", likelihood, obs=jnp.zeros((2, 2)))

      def loss(likelihood):
          return Trace_ELBO().loss(jax.random.key(0), {}, model, lambda _: None, likelihood)

      # before
      loss(dist.Normal(jnp.zeros(2), 1.0))

      # after
      assert jnp.isclose(loss(dist.Normal(jnp.zeros(2), 1.0).to_event(1)), 2 * jnp.log(2 * jnp.pi))
references:
  - https://github.com/pyro-ppl/numpyro/issues/790
tags: [model-primitives]
backgroundTag: numpyro-model-sites
