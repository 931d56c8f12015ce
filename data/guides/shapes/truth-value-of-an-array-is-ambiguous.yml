id: "c86fd1ef1446"
repo: jax-ml/jax
slug: truth-value-of-an-array-is-ambiguous
writtenBy: model
errorMessage: "The truth value of an array with more than one element is ambiguous. Use a.any() or a.all()"
errorClass: ValueError
documentation: >-
  Python asked for one `True` or `False` from an array with several elements, and JAX will not guess
  whether you mean all of them or any. Comparing arrays gives an array of answers, so `if a == b`
  ends here too.
triggerScenarios: >-
  An `if`, `assert`, `and` or `or` on an array comparison. `if mask:` or `mask or default` to test
  for a missing argument. Comparing lists, dicts or dataclasses that contain arrays.
commonSituations: >-
  An array kept in a static field of a pytree or module, which `jax.jit` compares with `==` on a
  later call.
solutions:
  - >-
    Say which you mean with `.all()` or `.any()`. To compare whole arrays, use `jnp.array_equal` or
    `jnp.allclose`.
  - >-
    To decide for each element, use `jnp.where`, and combine conditions as `(x > 0) & (x < 1)`.
  - >-
    Test an optional argument with `is None`.
  - >-
    If the traceback runs through a comparison of pytree metadata, make the array an ordinary leaf
    instead of a static field.
exampleFix: |
  import jax.numpy as jnp

  residual = jnp.array([1e-5, 0.2])

  # before
  status = "converged" if residual < 1e-3 else "running"

  # after
  status = "converged" if (residual < 1e-3).all() else "running"
  assert status == "running"
tags: [numpy]
backgroundTag: wrong-rank
