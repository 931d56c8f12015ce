id: "433d7b4020a2"
repo: google/jaxopt
slug: polyhedron-is-empty
writtenBy: model
errorMessage: "The polyhedron is empty."
errorClass: ValueError
documentation: >-
  `projection_polyhedron` solved a quadratic program, which reported that no point meets both `A x = b` and
  `G x <= h`.
triggerScenarios: Constraints that contradict each other, often through the sign of `G` or `h`.
solutions:
  - cause: The constraints cannot all hold.
    fix: >-
      Write every inequality as an upper bound, so that `x >= 0` becomes `G = -I` and `h = 0`, and check that
      the equalities are reachable within them. With `check_feasible=False` you get a point that breaks the
      constraints.
    example: |
      import jax.numpy as jnp
      import jaxopt

      x = jnp.array([-3.0, -4.0])
      A, b, h = jnp.ones((1, 2)), jnp.ones(1), jnp.zeros(2)  # a sum of 1, with no negative entries

      # before
      jaxopt.projection.projection_polyhedron(x, (A, b, jnp.eye(2), h))

      # after
      p = jaxopt.projection.projection_polyhedron(x, (A, b, -jnp.eye(2), h))
      assert jnp.allclose(p, jnp.array([1.0, 0.0]), atol=1e-2)
tags: [solvers]
backgroundTag: solver-failed
