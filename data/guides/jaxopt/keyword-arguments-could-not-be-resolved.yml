id: "6d01aa84954a"
repo: google/jaxopt
slug: keyword-arguments-could-not-be-resolved
writtenBy: model
errorMessage: "keyword arguments to solver_fun could not be resolved to positional arguments based on the signature {reference_signature}. This can happen under custom_root if optimality_fun takes catch-all **kwargs, or under custom_fixed_point if fixed_point_fun takes catch-all **kwargs, both of which are currently unsupported."
errorClass: TypeError
documentation: >-
  To differentiate a solution, JAXopt turns the keyword arguments of `run` into positional ones by reading
  your function's signature. It cannot place those that go into `**kwargs`, and finds out only in the backward
  pass.
triggerScenarios: >-
  `jax.grad` through `solver.run`, with an objective or a decorator that takes `**kwargs`.
solutions:
  - cause: The objective collects its parameters in `**kwargs`.
    fix: >-
      Name each parameter in its signature, or pass one dictionary as a single positional argument.
    example: |
      import jax
      import jax.numpy as jnp
      import jaxopt

      def minimum(target, fun):
          return jaxopt.GradientDescent(fun).run(jnp.zeros(2), target=target).params.sum()

      # before
      jax.grad(minimum)(1.0, lambda x, **kwargs: jnp.sum((x - kwargs["target"]) ** 2))

      # after
      assert jnp.allclose(jax.grad(minimum)(1.0, lambda x, target: jnp.sum((x - target) ** 2)), 2.0)
references:
  - https://github.com/google/jaxopt/pull/34
tags: [autodiff]
