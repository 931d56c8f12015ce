id: "cec59001eca5"
repo: jax-ml/jax
slug: cannot-import-name-from-jax
writtenBy: model
errorMessage: "cannot import name '{name}' from 'jax.{submodule}'"
wordings:
  - "cannot import name '{name}' from 'jax'"
  - "cannot import name '{name}' from 'jax.experimental'"
errorClass: ImportError
documentation: >-
  The installed release of JAX does not export this name from the module, whose path is shown in
  parentheses. A `from ... import` also discards the explanation that JAX attaches to recently
  removed names.
triggerScenarios: >-
  The import was written for a different JAX release. Names under `jax.experimental` move when they
  become stable, and anything in `jaxlib` or a private `_src` module can change in any release.
solutions:
  - cause: The import was written for another JAX release.
    fix: >-
      Paste the error, or type the name, to see which releases have it and where it is now. Import
      it from there, or upgrade JAX if the name is newer than yours.
    sign: The failing `from ... import` is outside the `jax` folder.
    example: |
      import jax.numpy as jnp

      # before
      from jax.experimental import vectorize

      # after
      from jax.numpy import vectorize

      row_sums = vectorize(jnp.sum, signature="(n)->()")
      assert row_sums(jnp.ones((2, 3))).tolist() == [3.0, 3.0]
  - cause: A library imports a name that this JAX does not have.
    fix: >-
      Move the library and JAX to releases of about the same date. The whole traceback, pasted here,
      gives the command.
    sign: The statement is in another package under `site-packages`.
    when: {frames: [flax/__init__.py, flax/linen/__init__.py, haiku/__init__.py, optax/__init__.py, chex/__init__.py,
          equinox/__init__.py, numpyro/__init__.py, diffrax/__init__.py, orbax/checkpoint/__init__.py,
          blackjax/__init__.py, jaxopt/__init__.py, jax_md/__init__.py, distrax/__init__.py, rlax/__init__.py,
          jraph/__init__.py, brax/__init__.py, neural_tangents/__init__.py, objax/__init__.py, trax/__init__.py],
        unless: {frames: jax/__init__.py}}
    needs: a library and a JAX of different ages
  - cause: The installation mixes files from two releases.
    fix: >-
      Uninstall `jax` and `jaxlib`, install them again in one command, and restart Python or the
      notebook.
    sign: >-
      `import jax` fails by itself, in one of its own files.
    when: {frames: jax/__init__.py}
    needs: a damaged installation
references:
  - https://github.com/jamielohoff/graphax/issues/3
tags: [deprecations, installation]
backgroundTag: removed-api
