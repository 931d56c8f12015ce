id: "22fe9db0d2cd"
repo: google/flax
slug: nnx-has-no-attribute
writtenBy: model
errorMessage: "Module {__name__} has no attribute '{name}'"
wordings:
  - "module 'flax.nnx' has no attribute '{name}'"
errorClass: AttributeError
documentation: >-
  The installed `flax.nnx` has nothing by this name. NNX's names differ from Linen's and PyTorch's,
  and the set has changed from release to release.
solutions:
  - cause: >-
      The name belongs to Linen or PyTorch, or to another Flax release.
    fix: >-
      Use `nnx.Linear(in_features, out_features, rngs=rngs)` for `Dense`, `nnx.Conv` for `Conv2d` and
      `nnx.Param` for `Parameter`. There is no `compact`: create layers in `__init__`. For any other name,
      compare `flax.__version__` with the one the code was written for.
    sign: >-
      The name is one that Linen or PyTorch uses.
    when: {text: ["attribute 'Dense'", "attribute 'compact'", "attribute 'Conv2d'", "attribute 'Conv1d'",
      "attribute 'Embedding'", "attribute 'ReLU'", "attribute 'Parameter'", "attribute 'ModuleList'",
      "attribute 'BatchNorm2d'"]}
    example: |
      import jax.numpy as jnp
      from flax import nnx

      # before
      layer = nnx.Dense(1)

      # after
      layer = nnx.Linear(3, 1, kernel_init=nnx.initializers.ones, rngs=nnx.Rngs(0))
      assert layer(jnp.ones(3)).tolist() == [3.0]
  - cause: >-
      The installed Flax is older than the code.
    fix: >-
      Upgrade Flax under Python 3.11 or later; on Python 3.10, pip stays with Flax 0.10. `nnx.data`
      and `nnx.ModelAndOptimizer` came in 0.11.0, and today's `nnx.List` in 0.12.0. Before that, a
      plain list of layers works.
    sign: >-
      The name is `List`, `Dict`, `data`, `view` or `ModelAndOptimizer`.
    when: {text: ["attribute 'List'", "attribute 'Dict'", "attribute 'data'", "attribute 'view'", "attribute 'ModelAndOptimizer'"]}
    needs: an old release
references:
  - https://github.com/jax-ml/jax-ai-stack/pull/244
tags: [nnx]
