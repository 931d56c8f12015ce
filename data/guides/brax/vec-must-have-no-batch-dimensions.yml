id: "0e1b459af8b3"
repo: google/brax
slug: vec-must-have-no-batch-dimensions
writtenBy: model
errorMessage: "vec must have no batch dimensions."
errorClass: ValueError
documentation: >-
  `brax.math.rotate` turns one vector of shape `(3,)` by one quaternion. MJX has a function of the same name
  with the same check.
solutions:
  - cause: >-
      The vectors of all links, or of a batch, are passed at once.
    fix: >-
      Map it with `jax.vmap(math.rotate)`, adding `in_axes=(0, None)` if the quaternion is shared. For one
      link, index both arguments, as in `x.rot[0]`.
    example: |
      import warnings

      import jax
      import jax.numpy as jnp
      import numpy as np

      warnings.filterwarnings("ignore", "JAXopt")  # unrelated notices
      from brax import math

      vectors, half_turn = jnp.eye(3), jnp.array([0.0, 0.0, 0.0, 1.0])

      # before
      math.rotate(vectors, half_turn)

      # after
      turned = jax.vmap(math.rotate, in_axes=(0, None))(vectors, half_turn)
      assert np.allclose(turned, np.diag([-1, -1, 1]))
tags: [simulation]
backgroundTag: wrong-rank
