id: model-has-no-init-or-apply
repo: jax-ml/jax
slug: model-has-no-init-or-apply
writtenBy: model
errorMessage: "'{type}' object has no attribute 'apply'"
wordings:
  - "'{type}' object has no attribute 'init'"
errorClass: AttributeError
needsEvidence: true
documentation: >-
  `init` and `apply` belong to Linen modules and to transformed Haiku functions. NNX and Equinox models hold
  their own weights.
solutions:
  - cause: >-
      A model that holds its own weights is used like a Linen module.
    fix: >-
      Call an NNX or Equinox model directly, as `model(x)`; its constructor has made the weights. If the
      class is meant for Linen, derive it from `flax.linen.Module`.
    sign: >-
      The failing line calls `init` or `apply` on a model that has neither.
    when: {source: ['model.init(jax.random', 'model.init(key', 'model.init(rng', 'model.apply(params',
      'model.apply(variables', 'model.apply({'], unless: {value: type, holds: [NoneType, str, int,
      float, bool, tuple, list, dict, function, module, type, ndarray, '*ArrayImpl', '*Tracer',
      'GradientTransformation*']}}
    example: |
      import jax
      import jax.numpy as jnp
      from flax import nnx

      model, x = nnx.Linear(3, 1, kernel_init=nnx.initializers.ones, rngs=nnx.Rngs(0)), jnp.ones(3)

      # before
      variables = model.init(jax.random.key(0), x)

      # after
      y = model(x)
      assert y.tolist() == [3.0]
tags: [nn]
backgroundTag: wrong-state
