id: prngkey-is-not-a-type-hint
repo: patrick-kidger/jaxtyping
slug: prngkey-is-not-a-type-hint
writtenBy: model
errorMessage: "type hint <function PRNGKey at {address}> invalid or unrecognized."
wordings:
  - "type hint <function PRNGKey at {address}> either PEP-noncompliant or currently unsupported by @beartype."
errorClass: BeartypeDecorHintNonpepException
documentation: >-
  `jax.random.PRNGKey` is a function that makes keys, not their type. Python lets it stand in an annotation until a run-time
  checker such as beartype reads it.
solutions:
  - cause: A parameter is annotated with `jax.random.PRNGKey`.
    fix: >-
      Annotate it with `jaxtyping.PRNGKeyArray`, which accepts both old and new keys. If the annotation is in a library,
      upgrade that library.
    example: |
      import jax
      from beartype import beartype
      from jaxtyping import PRNGKeyArray, jaxtyped

      # before
      @jaxtyped(typechecker=beartype)
      def draw(key: jax.random.PRNGKey):
          return jax.random.uniform(key)

      # after
      @jaxtyped(typechecker=beartype)
      def draw(key: PRNGKeyArray):
          return jax.random.uniform(key)

      assert draw(jax.random.key(0)) == draw(jax.random.PRNGKey(0))
references:
  - https://github.com/patrick-kidger/equinox/issues/600
tags: [type-checking]
backgroundTag: runtime-type-check
