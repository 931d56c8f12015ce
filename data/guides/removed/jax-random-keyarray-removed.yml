id: "5c1c384d5652"
repo: jax-ml/jax
slug: jax-random-keyarray-removed
writtenBy: model
errorMessage: "module 'jax.random' has no attribute 'KeyArray'"
wordings:
  - "module 'jax.random' has no attribute 'PRNGKeyArray'"
errorClass: AttributeError
common: 2
symptoms:
  - type annotation for a random key broke after upgrading JAX
  - importing an old diffusers fails when JAX is installed
  - PRNGKeyArray is gone
documentation: >-
  The code names `KeyArray` or `PRNGKeyArray`, types that JAX 0.4.24 removed because random keys are
  ordinary `jax.Array` objects. The names mostly appear in type annotations, which Python evaluates
  when it defines the function. That is why the error comes on import, before any random number is
  drawn.
triggerScenarios: >-
  A package written for JAX 0.4.23 or earlier annotates an argument with the old type. The frame
  just above `deprecations.py` in the traceback shows which package.
commonSituations: >-
  Importing an old `diffusers` or `jax_md`. Hosted notebooks have JAX preinstalled, so a PyTorch
  project that pins an old `diffusers` can fail here without ever using JAX.
solutions:
  - cause: An annotation names the removed key type.
    fix: >-
      Replace `jax.random.KeyArray` or `PRNGKeyArray` with `jax.Array`. Where the type was used in
      `isinstance`, test `jax.dtypes.issubdtype(key.dtype, jax.dtypes.prng_key)`, which is true for
      keys from `jax.random.key`.
    sign: The frame above `deprecations.py` is a file that you can edit.
    when: {source: [KeyArray, PRNGKeyArray], unless: [{frames: diffusers}, {paste: scenic, text: PRNGKeyArray}]}
    example: |
      import jax

      # before
      def init_weights(key: jax.random.KeyArray):
          return jax.random.normal(key, (3,))

      # after
      def init_weights(key: jax.Array):
          return jax.random.normal(key, (3,))

      key = jax.random.key(0)
      assert init_weights(key).tolist() == jax.random.normal(key, (3,)).tolist()
      assert jax.dtypes.issubdtype(key.dtype, jax.dtypes.prng_key)
  - cause: An old `diffusers` loads its Flax classes because JAX is installed.
    fix: >-
      Upgrade `diffusers`. If the project pins it and runs on PyTorch, run `pip uninstall jax jaxlib
      flax` instead, and restart Python.
    sign: The traceback goes through `diffusers`.
    when: {frames: diffusers}
    needs: an old diffusers
  - cause: Scenic's matchers, which OWL-ViT imports, load an old `ott-jax`.
    fix: >-
      Replace `ott-jax` with 0.4.5, and restart Python. If Scenic then fails to import `transport` from it,
      the linked thread reports that 0.3.1 works.
    sign: The failing import is of Scenic, and the name is `PRNGKeyArray`.
    when: {paste: scenic, text: PRNGKeyArray}
    only: {paste: scenic}
    needs: Scenic
references:
  - https://github.com/google-research/scenic/issues/1108
  - https://github.com/jax-md/jax-md/issues/324
  - https://github.com/rohitgandikota/sliders/issues/97
tags: [deprecations, random]
backgroundTag: removed-api
