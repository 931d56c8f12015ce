id: "8aeeb2e513fe"
repo: jax-ml/jax
slug: jax-module-has-no-attribute
writtenBy: model
errorMessage: "module 'jax.{submodule}' has no attribute '{name}'"
wordings:
  - "module 'jax' has no attribute '{name}'"
errorClass: AttributeError
documentation: >-
  The installed JAX has nothing by this name in the quoted module. Usually the calling code was
  written for another release, either an older one that still had the name or a newer one that
  introduced it. A last frame in `deprecations.py` does not prove a removal, since misspelt names
  pass through there too.
triggerScenarios: >-
  JAX was upgraded and a library was not, or the reverse. Other causes are a submodule that needs
  its own import, a NumPy feature that `jax.numpy` never had, and a file of yours called `jax.py`.
solutions:
  - cause: The code was written for another JAX release, or the name is misspelt.
    fix: >-
      Paste the error, or type the name, to see which releases have it and what replaces it.
      Python's "Did you mean" goes by spelling alone: it offers `trace` for `trapz`, and `sort` for
      `msort`, which sorted along axis 0. If the name was added after your `jax.__version__`,
      upgrade JAX.
    sign: Some other release has the name, or Python suggests a similar one.
    example: |
      import jax.numpy as jnp

      scores = jnp.array([[3, 1], [2, 4]])

      # before
      ranked = jnp.msort(scores)

      # after
      ranked = jnp.sort(scores, axis=0)
      assert ranked.tolist() == [[2, 1], [3, 4]]
  - cause: A library and JAX are from different periods.
    fix: >-
      The package of the last frame outside JAX has to move up, or JAX back to the release that was
      current when that package was published. Paste the whole traceback for a command that does
      either.
    sign: The error comes from an `import` of the library, before your code runs.
    when: {frames: [flax/__init__.py, flax/linen/__init__.py, haiku/__init__.py, optax/__init__.py, chex/__init__.py,
          equinox/__init__.py, numpyro/__init__.py, diffrax/__init__.py, orbax/checkpoint/__init__.py,
          blackjax/__init__.py, jaxopt/__init__.py, jax_md/__init__.py, distrax/__init__.py, rlax/__init__.py,
          jraph/__init__.py, brax/__init__.py, neural_tangents/__init__.py, objax/__init__.py, trax/__init__.py]}
    needs: a library that does not fit the installed JAX
  - cause: The name is a submodule that `import jax` does not load.
    fix: >-
      Import it by its full path, as in `import jax.experimental.sparse` or `import
      jax.scipy.optimize`.
    sign: The name is `sparse`, `ode`, `optimize` or another module in the documentation.
    when: {text: ['''jax.experimental'' has no attribute ''sparse''', '''jax.experimental'' has no attribute
            ''ode''', '''jax.experimental'' has no attribute ''jet''', '''jax.experimental'' has no attribute
            ''checkify''', '''jax.experimental'' has no attribute ''multihost_utils''', '''jax.scipy''
            has no attribute ''optimize''', '''jax'' has no attribute ''example_libraries''']}
    example: |
      import jax
      import jax.numpy as jnp

      def loss(x):
          return jnp.sum((x - 2.0) ** 2)

      # before
      result = jax.scipy.optimize.minimize(loss, jnp.zeros(2), method="BFGS")

      # after
      import jax.scipy.optimize

      result = jax.scipy.optimize.minimize(loss, jnp.zeros(2), method="BFGS")
      assert jnp.allclose(result.x, 2.0, atol=1e-4)
  - cause: The code uses NumPy's random functions, which JAX does not mirror.
    fix: >-
      Make a key with `key = jax.random.key(seed)` and draw with `jax.random.normal(key, shape)` for
      `randn` or `jax.random.uniform(key, shape)` for `rand`. Split the key with `jax.random.split`
      before each new draw.
    sign: The name is `random`, `randn`, `rand` or `seed`.
    when: {text: ['''jax.numpy'' has no attribute ''random''', '''jax.random'' has no attribute ''randn''',
          '''jax.random'' has no attribute ''rand''', '''jax.random'' has no attribute ''seed''', '''jax.random''
            has no attribute ''random''', '''jax.random'' has no attribute ''default_rng''']}
    example: |
      import jax
      import jax.numpy as jnp

      # before
      noise = jnp.random.randn(10_000)

      # after
      noise = jax.random.normal(jax.random.key(0), (10_000,))
      assert abs(noise.mean()) < 0.05 and abs(noise.std() - 1) < 0.05
  - cause: The code uses PyTorch's name for a function.
    fix: >-
      Write `jnp.concatenate` for `cat`, `jnp.expand_dims` for `unsqueeze`, `jnp.transpose` for
      `permute`, `jnp.clip` for `clamp` and `jnp.array` for `tensor`. Where PyTorch takes `dim=`,
      pass `axis=`.
    sign: The name is `cat`, `unsqueeze`, `permute`, `clamp` or `tensor`.
    when: {text: ['''jax.numpy'' has no attribute ''cat''', '''jax.numpy'' has no attribute ''unsqueeze''',
          '''jax.numpy'' has no attribute ''permute''', '''jax.numpy'' has no attribute ''clamp''', '''jax.numpy''
            has no attribute ''tensor''']}
    example: |
      import jax.numpy as jnp

      a, b = jnp.array([[1, 2]]), jnp.array([[3]])

      # before
      row = jnp.cat([a, b], dim=1)

      # after
      row = jnp.concatenate([a, b], axis=1)
      assert row.tolist() == [[1, 2, 3]]
  - cause: A NumPy-style function was looked up on `jax` itself.
    fix: >-
      Write `import jax.numpy as jnp` and call it there, as in `jnp.array(...)`. `jax.Array`, which
      Python may suggest, is only a type.
    sign: The module is plain `jax`, and NumPy has a function of that name.
    when: {text: ['''jax'' has no attribute ''array''', '''jax'' has no attribute ''asarray''', '''jax'' has
            no attribute ''zeros''', '''jax'' has no attribute ''ones''', '''jax'' has no attribute ''arange''',
          '''jax'' has no attribute ''linspace''', '''jax'' has no attribute ''sum''', '''jax'' has no
            attribute ''mean''', '''jax'' has no attribute ''dot''', '''jax'' has no attribute ''exp''',
          '''jax'' has no attribute ''where''', '''jax'' has no attribute ''float32''']}
    example: |
      import jax

      # before
      x = jax.arange(3.0)

      # after
      import jax.numpy as jnp

      x = jnp.arange(3.0)
      assert x.sum() == 3.0
  - cause: The `jax` that Python imported is not a whole JAX.
    fix: >-
      Print `jax.__file__`. If it is a `jax.py` of yours, rename that file. Otherwise reinstall
      `jax`, `jaxlib` and any plugin together, and restart Python.
    sign: Even a basic name such as `jit`, `grad` or `numpy` is missing.
    when: {text: ['''jax'' has no attribute ''jit''', '''jax'' has no attribute ''grad''', '''jax'' has no
            attribute ''vmap''', '''jax'' has no attribute ''numpy''', '''jax'' has no attribute ''devices''',
          '''jax'' has no attribute ''random''', '''jax'' has no attribute ''__version__''']}
    example: |
      import pathlib
      import sys

      mine = pathlib.Path("jax.py")
      mine.write_text("# my experiments")
      sys.path.insert(0, "")  # a script's own folder is searched first

      # before
      import jax

      jax.grad(lambda x: x**2)(3.0)

      # after
      mine.rename("experiments.py")
      import jax

      assert jax.grad(lambda x: x**2)(3.0) == 6.0
references:
  - https://github.com/jax-ml/jax/issues/24478
  - https://github.com/jax-ml/jax/issues/8527
tags: [deprecations, installation]
backgroundTag: removed-api
