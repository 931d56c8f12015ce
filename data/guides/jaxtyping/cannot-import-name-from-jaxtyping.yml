id: cannot-import-name-from-jaxtyping
repo: patrick-kidger/jaxtyping
slug: cannot-import-name-from-jaxtyping
writtenBy: model
errorMessage: "cannot import name '{name}' from 'jaxtyping'"
wordings:
  - "module jaxtyping has no attribute {item}"
  - "module 'jaxtyping.{submodule}' has no attribute '{name}'"
  - "cannot import name '{name}' from 'jaxtyping.{submodule}'"
  - "module 'jaxtyping' has no attribute '{name}'"
errorClass: ImportError
documentation: >-
  The installed jaxtyping does not offer this name. Some of its names stand for JAX types and exist only
  where JAX is installed, which jaxtyping does not require.
triggerScenarios: >-
  Importing `Array` in a PyTorch project, a recent name from an old release, or a dtype in lower case.
solutions:
  - cause: The name is misspelled, or belongs to another release.
    fix: >-
      Dtypes are capitalised words: `Float32`, `Int`, `Bool`. `Tensor` comes from `torch`. If the
      spelling is right, upgrade jaxtyping; 0.2.20, for instance, has no `TypeCheckError`.
    sign: The name is not one of the JAX types.
    example: |
      import jax.numpy as jnp

      # before
      from jaxtyping import Array, f32

      # after
      from jaxtyping import Array, Float32
      assert isinstance(jnp.ones(2), Float32[Array, "2"])
  - cause: The name needs JAX, which is not installed.
    fix: >-
      Install JAX, and upgrade jaxtyping along with it. If you do not use JAX, annotate with your
      own array class: `Float[torch.Tensor, "n"]` or `Float[np.ndarray, "n"]`.
    sign: The name is `Array`, `ArrayLike`, `PyTree` or `PRNGKeyArray`.
    when: {text: ['''Array''', '''ArrayLike''', '''PyTree''', '''PRNGKeyArray''', '''Scalar''']}
references:
  - https://github.com/patrick-kidger/jaxtyping/issues/147
  - https://github.com/patrick-kidger/jaxtyping/issues/70
tags: [installation]
backgroundTag: missing-dependency
